#pragma once

#include "core/formats/Result.h"
#include "core/formats/RuleTable.h"

#include <QSpinBox>

namespace coil {

/// A numeric rule. It takes whatever a level file takes, such as `2,5 s`, and nothing else.
class RuleSpinBox : public QSpinBox {
    Q_OBJECT

public:
    explicit RuleSpinBox(const RuleSpec& spec, QWidget* parent = nullptr);

    /// What is being typed if the rule takes that, and otherwise the value from before.
    int shownValue() const { return valueFromText(text()); }

    void stepBy(int steps) override;

signals:
    /// The shown value, at each key. So the 250 on the way to 2500 is taken back.
    void edited(int value);
    void refused(const QString& cause) const;

protected:
    void fixup(QString& text) const override;
    QValidator::State validate(QString& text, int& position) const override;
    int valueFromText(const QString& text) const override;
    QString textFromValue(int value) const override;

private:
    Result<int> parsed(const QString& text) const;

    const RuleSpec& m_spec;
};

} // namespace coil
