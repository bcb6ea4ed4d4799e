#pragma once

#include "core/formats/RuleTable.h"

#include <QSpinBox>

#include <optional>

namespace coil {

/// A numeric rule. It takes whatever a level file takes, such as `2,5 s`, and nothing else.
class RuleSpinBox : public QSpinBox {
    Q_OBJECT

public:
    explicit RuleSpinBox(const RuleSpec& spec, QWidget* parent = nullptr);

    void stepBy(int steps) override;

protected:
    QValidator::State validate(QString& text, int& position) const override;
    int valueFromText(const QString& text) const override;
    QString textFromValue(int value) const override;

private:
    std::optional<int> parsed(const QString& text) const;

    const RuleSpec& m_spec;
};

} // namespace coil
