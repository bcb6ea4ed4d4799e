#include "ui/play/GamePresenter.h"

#include "core/formats/GameText.h"
#include "ui/board/BoardScene.h"
#include "ui/board/EffectsLayer.h"

#include <QLocale>
#include <QScreen>

namespace coil {

GamePresenter::GamePresenter(BoardScene& scene, Hud& hud)
    : m_scene(scene)
    , m_hud(hud)
{
}

void GamePresenter::setModel(GameModel* model)
{
    if (m_model)
        m_model->disconnect(this);
    m_model = model;
    m_cheeredSeats = maxSnakes;
    m_extraFigures.clear();
    m_ghostFigure.reset();
    m_bestFigure.reset();
    if (!model) {
        m_hud.setFigures({});
        emit shown();
        return;
    }
    connect(model, &GameModel::loaded, this, &GamePresenter::showGame);
    connect(model, &GameModel::frame, this, &GamePresenter::showFrame);
    connect(model, &GameModel::stepped, this, [this](Turns, StepEvents events) {
        if (isWinCheered())
            m_scene.effects().celebrate();
        emit stepped(events);
    });
    connect(model, &GameModel::stateChanged, this, [this] {
        m_model->setFrameRate(m_hud.screen()->refreshRate());
        showFrame();
    });
    if (model->hasGame())
        showGame();
}

bool GamePresenter::isWallTooFastToShow() const
{
    constexpr double shortestShownMs = 400;
    const Rules& rules = m_model->board().rules();
    return rules.border == Border::Timed && m_model->state() == GameModel::State::Running
           && m_model->rate() > 1 && rules.borderPeriodMs / m_model->rate() < shortestShownMs;
}

template <typename Figures>
void GamePresenter::changeFigures(Figures& shown, const Figures& wanted)
{
    if (std::exchange(shown, wanted) != wanted && m_model && m_model->hasGame())
        showFigures();
}

void GamePresenter::setExtraFigures(const QList<Hud::Figure>& figures)
{
    changeFigures(m_extraFigures, figures);
}

void GamePresenter::setBestFigure(const std::optional<Hud::Figure>& figure)
{
    changeFigures(m_bestFigure, figure);
}

void GamePresenter::setGhostFigure(const std::optional<Hud::Figure>& figure)
{
    changeFigures(m_ghostFigure, figure);
}

bool GamePresenter::isWinCheered() const
{
    return m_model->board().winner().value_or(maxSnakes) < m_cheeredSeats;
}

void GamePresenter::showGame()
{
    const Level& level = m_model->board().course()->level;
    m_hud.setTitle(levelTitle(level), rulesSummary(level.rules, m_model->board().seats()));
    m_scene.showBoard(m_model->board());
    showFrame();
}

void GamePresenter::showFrame()
{
    emit aboutToShow(*m_model);
    m_scene.setHoldsBorder(isWallTooFastToShow());
    m_scene.showFrame(m_model->board(), m_model->fraction(), m_model->shownTime());
    showFigures();
    emit shown();
}

void GamePresenter::showFigures()
{
    const Board& board = m_model->board();
    const QLocale locale;
    QList<Hud::Figure> figures = m_extraFigures;
    if (board.seats() == 1) {
        const Snake& snake = board.snake(0);
        const int goal = board.rules().goal;
        const QString eaten = locale.toString(snake.eaten);
        if (m_bestFigure)
            figures.prepend(*m_bestFigure);
        figures.prepend({tr("Score"), locale.toString(qint64(snake.score))});
        if (m_ghostFigure)
            figures.append(*m_ghostFigure);
        figures.append(
            {tr("Eaten"), goal == Rules::fillGoal ? eaten : eaten + " / " + locale.toString(goal)});
        figures.append({tr("Length"), locale.toString(snake.length())});
    } else if (figures.isEmpty()) {
        for (int seat = 0; seat < board.seats(); ++seat)
            figures.append({tr("Snake %1").arg(seat + 1),
                            locale.toString(qint64(board.snake(seat).score)), Tone::Plain, seat});
    }
    figures.append({tr("Time"), gameTimeText(m_model->shownTime())});
    m_hud.setFigures(figures);
}

} // namespace coil
