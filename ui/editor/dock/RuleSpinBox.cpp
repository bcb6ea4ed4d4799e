#include "ui/editor/dock/RuleSpinBox.h"

#include "core/formats/RuleValue.h"
#include "core/formats/Tr.h"

#include <QLineEdit>

namespace coil {

RuleSpinBox::RuleSpinBox(const RuleSpec& spec, QWidget* parent)
    : QSpinBox(parent)
    , m_spec(spec)
{
    setRange(spec.keywords.empty() ? spec.min : 0, spec.max);
    setAccelerated(true);
    if (spec.kind == RuleSpec::Kind::Seconds)
        setSingleStep(500);
    else if (spec.kind == RuleSpec::Kind::Milliseconds)
        setSingleStep(spec.min > 0 ? 10 : 1);
    setKeyboardTracking(false);
    connect(lineEdit(), &QLineEdit::textEdited, this, [this] { emit edited(shownValue()); });
    connect(this, &QSpinBox::valueChanged, this, &RuleSpinBox::edited);
}

void RuleSpinBox::stepBy(int steps)
{
    int next = std::clamp(shownValue() + steps * singleStep(), minimum(), maximum());
    // Between the keywords and the least number lie values that are neither.
    if (const auto keywords = static_cast<int>(m_spec.keywords.size());
        next >= keywords && next < m_spec.min)
        next = steps > 0 ? m_spec.min : keywords - 1;
    setValue(next);
    selectAll();
    emit edited(next);
}

void RuleSpinBox::fixup(QString& text) const
{
    if (const Result<int> value = parsed(text); !value)
        emit refused(value.error().cause);
}

QValidator::State RuleSpinBox::validate(QString& text, int& /*position*/) const
{
    return parsed(text) ? QValidator::Acceptable : QValidator::Intermediate;
}

int RuleSpinBox::valueFromText(const QString& text) const
{
    const Result<int> typed = parsed(text);
    return typed ? *typed : value();
}

QString RuleSpinBox::textFromValue(int value) const
{
    if (value < std::ssize(m_spec.keywords))
        return Tr::tr(m_spec.keywords[value].label);
    QString number = formatRuleValue(m_spec, value);
    if (m_spec.kind == RuleSpec::Kind::Count)
        return number;
    // The units are those of the file format, in every language, so that they can be read back.
    return number + (m_spec.kind == RuleSpec::Kind::Seconds ? " s" : " ms");
}

Result<int> RuleSpinBox::parsed(const QString& text) const
{
    for (int value = 0; value < std::ssize(m_spec.keywords); ++value) {
        if (text == textFromValue(value))
            return value;
    }
    return parseRuleValue(m_spec, text.trimmed());
}

} // namespace coil
