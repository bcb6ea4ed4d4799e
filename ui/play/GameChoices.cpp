#include "ui/play/GameChoices.h"

#include <QSettings>

namespace coil {
namespace {

constexpr const char* stepSetting = "play/step";

} // namespace

GameChoices::GameChoices()
{
    const int saved = QSettings().value(stepSetting).toInt();
    for (const Speed& speed : speeds()) {
        if (speed.stepMs == saved)
            m_stepMs = saved;
    }
}

QList<GameChoices::Speed> GameChoices::speeds()
{
    return {{tr("Level's speed"), std::nullopt},
            {tr("Gentle"), 300},
            {tr("Slow"), 200},
            {tr("Steady"), 140},
            {tr("Fast"), 90},
            {tr("Frantic"), 60}};
}

void GameChoices::setStepMs(std::optional<int> stepMs)
{
    m_stepMs = stepMs;
    QSettings().setValue(stepSetting, stepMs.value_or(0));
    emit changed();
}

void GameChoices::setBorder(Border border, int periodMs)
{
    m_border = {border, periodMs};
    emit changed();
}

Rules GameChoices::appliedTo(Rules rules) const
{
    rules.stepMs = m_stepMs.value_or(rules.stepMs);
    if (m_border) {
        rules.border = m_border->border;
        // A period that has no effect must not start a new table of scores.
        if (rules.border == Border::Timed)
            rules.borderPeriodMs = m_border->periodMs;
    }
    rules.borderPeriodMs = std::max(rules.borderPeriodMs, rules.stepMs);
    if (rules.foodPeriodMs != 0)
        rules.foodPeriodMs = std::max(rules.foodPeriodMs, rules.stepMs);
    return rules;
}

bool GameChoices::couldMake(Level played, const Level& own)
{
    played.rules.stepMs = own.rules.stepMs;
    played.rules.border = own.rules.border;
    played.rules.borderPeriodMs = own.rules.borderPeriodMs;
    played.rules.foodPeriodMs = own.rules.foodPeriodMs;
    return played == own;
}

} // namespace coil
