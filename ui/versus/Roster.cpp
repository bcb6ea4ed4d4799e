#include "ui/versus/Roster.h"

#include "ui/play/PlayText.h"
#include "ui/play/SteeringKeys.h"
#include "ui/style/ToneLabel.h"
#include "ui/versus/SnakeSample.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>

namespace coil {

Roster::Roster(const MatchPlan& plan, const SteeringKeys& keys, const QString& playerName,
               QWidget* parent)
    : QWidget(parent)
    , m_keys(keys)
    , m_grid(new QGridLayout(this))
{
    m_grid->setContentsMargins({});
    m_grid->setSpacing(8);
    m_grid->setAlignment(Qt::AlignTop);
    m_grid->setColumnStretch(1, 1);
    m_grid->setColumnMinimumWidth(2, fontMetrics().horizontalAdvance(keysOfPerson(keys, 0, 1)));

    std::vector<Seat> unnamed(SteeringKeys::setCount);
    unnamed.front().name = playerName.toStdString();
    for (int person = 0; person < SteeringKeys::setCount; ++person) {
        auto* name = new QLineEdit(plan.people.value(person));
        name->setMaxLength(longestTypedName);
        name->setPlaceholderText(seatTitle(unnamed, person));
        m_personLines << addLine(name, tr("Name of player %L1").arg(person + 1));
    }
    for (int rival = 0; rival < maxSnakes - 1; ++rival) {
        auto* choice = new QComboBox;
        choice->addItems({tr("%1 (easy)").arg(strengthName(Rival::Strength::Rookie)),
                          tr("%1 (medium)").arg(strengthName(Rival::Strength::Hunter)),
                          tr("%1 (hard)").arg(strengthName(Rival::Strength::Veteran))});
        choice->setCurrentIndex(static_cast<int>(plan.rivals.value(rival, plan.rivals.value(0))));
        m_rivalLines << addLine(choice, tr("Strength of rival %L1").arg(rival + 1));
    }

    // Room for a full house, so that the dialog keeps its size as lines come and go.
    const int lineHeight = std::max(m_personLines.front().field->sizeHint().height(),
                                    m_rivalLines.front().field->sizeHint().height());
    setMinimumHeight(maxSnakes * (lineHeight + m_grid->verticalSpacing()));
}

void Roster::setCounts(int people, int rivals)
{
    m_people = people;
    m_rivals = rivals;
    for (int person = 0; person < m_personLines.size(); ++person)
        showLine(m_personLines[person], person < people ? std::optional(person) : std::nullopt,
                 keysOfPerson(m_keys, person, people));
    for (int rival = 0; rival < m_rivalLines.size(); ++rival)
        showLine(m_rivalLines[rival], rival < rivals ? std::optional(people + rival) : std::nullopt,
                 tr("Computer"));
}

QStringList Roster::people() const
{
    QStringList names;
    for (const Line& line : m_personLines.first(m_people))
        names << qobject_cast<QLineEdit*>(line.field)->text().simplified();
    return names;
}

QList<Rival::Strength> Roster::rivals() const
{
    QList<Rival::Strength> strengths;
    for (const Line& line : m_rivalLines.first(m_rivals))
        strengths << Rival::strengths[qobject_cast<QComboBox*>(line.field)->currentIndex()];
    return strengths;
}

Roster::Line Roster::addLine(QWidget* field, const QString& accessibleName)
{
    field->setAccessibleName(accessibleName);
    const Line line{new QLabel, field, new ToneLabel};
    const auto row = static_cast<int>(m_personLines.size() + m_rivalLines.size());
    m_grid->addWidget(line.sample, row, 0);
    m_grid->addWidget(line.field, row, 1);
    m_grid->addWidget(line.note, row, 2);
    return line;
}

void Roster::showLine(const Line& line, std::optional<int> seat, const QString& note)
{
    constexpr int sampleHeight = 20;
    if (seat)
        line.sample->setPixmap(snakeSample(*seat, sampleHeight, devicePixelRatio()));
    line.note->setText(note);
    for (QWidget* part : std::initializer_list<QWidget*>{line.sample, line.field, line.note})
        part->setVisible(seat.has_value());
}

} // namespace coil
