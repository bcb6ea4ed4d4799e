#include "ui/editor/dock/LevelForm.h"

#include "core/formats/LevelReader.h"
#include "core/formats/RuleValue.h"
#include "core/formats/Tr.h"
#include "ui/editor/dock/RuleSpinBox.h"
#include "ui/editor/document/LevelDocument.h"

#include <QComboBox>
#include <QFormLayout>
#include <QKeyEvent>
#include <QLineEdit>

namespace coil {

LevelForm::LevelForm(LevelDocument& document, QWidget* parent)
    : QWidget(parent)
    , m_document(document)
    , m_layout(new QFormLayout(this))
{
    m_layout->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    m_layout->setContentsMargins(0, 0, 4, 0);
    m_layout->setVerticalSpacing(4);
    addText("name", tr("Name"), &Level::name, &LevelDocument::setName);
    addText("author", tr("Author"), &Level::author, &LevelDocument::setAuthor);
    // What wins is asked first, though a file has it further down.
    const RuleSpec* goal = findRule(u"goal");
    addRule(*goal);
    for (const RuleSpec& spec : ruleTable()) {
        if (&spec != goal)
            addRule(spec);
    }
}

bool LevelForm::eventFilter(QObject* watched, QEvent* event)
{
    // Scrolling the form must not change the rules that pass under the pointer.
    bool passesOver = event->type() == QEvent::Wheel && !static_cast<QWidget*>(watched)->hasFocus();
    // A field's own undo would hide the document's.
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        passesOver = key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo);
    }
    if (passesOver)
        event->ignore();
    return passesOver;
}

void LevelForm::addText(const char* key, const QString& label, std::string Level::*text,
                        void (LevelDocument::*set)(const QString&))
{
    auto* field = new QLineEdit;
    field->setMaxLength(maxLevelNameLength);
    connect(field, &QLineEdit::textEdited, &m_document, set);
    addField(key, label, field, [this, field, text] {
        const QString wanted = QString::fromStdString(m_document.level().*text);
        if (field->text().trimmed() != wanted)
            field->setText(wanted);
    });
}

void LevelForm::addRule(const RuleSpec& spec)
{
    const auto current = [this, &spec] { return spec.get(m_document.level().rules); };
    const auto apply = [this, &spec](int value) { m_document.setRule(spec, value); };
    if (spec.kind == RuleSpec::Kind::Choice) {
        auto* field = new QComboBox;
        for (const RuleSpec::Keyword& keyword : spec.keywords)
            field->addItem(Tr::tr(keyword.label));
        field->setToolTip(Tr::tr(spec.help));
        addField(spec.key, Tr::tr(spec.label), field, [=] { field->setCurrentIndex(current()); });
        connect(field, &QComboBox::currentIndexChanged, this, apply);
        return;
    }
    auto* field = new RuleSpinBox(spec);
    field->setToolTip(tr("%1: %2").arg(Tr::tr(spec.help), expectedValues(spec)));
    addField(spec.key, Tr::tr(spec.label), field, [=] {
        // Setting the value that it has would rewrite what is being typed.
        if (field->shownValue() != current())
            field->setValue(current());
    });
    connect(field, &RuleSpinBox::edited, this, apply);
    connect(field, &RuleSpinBox::refused, this, &LevelForm::refused);
}

void LevelForm::addField(const char* key, const QString& label, QWidget* field,
                         const std::function<void()>& refresh)
{
    field->setObjectName(key);
    field->setAccessibleName(label);
    field->setAccessibleDescription(field->toolTip());
    field->setFocusPolicy(Qt::StrongFocus);
    field->installEventFilter(this);
    m_layout->addRow(label, field);
    refresh();
    connect(&m_document, &LevelDocument::changed, field, refresh);
}

} // namespace coil
