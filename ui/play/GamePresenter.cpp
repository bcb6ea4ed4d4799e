#include "ui/play/GamePresenter.h"

#include "core/formats/GameText.h"
#include "ui/board/BoardView.h"
#include "ui/board/EffectsLayer.h"
#include "ui/board/NameTagLayer.h"

#include <QLocale>
#include <QScreen>

namespace coil {

GamePresenter::GamePresenter(BoardView& view, Hud& hud)
    : m_view(view)
    , m_scene(view.boardScene())
    , m_hud(hud)
{
}

void GamePresenter::setModel(GameModel* model, Players players)
{
    if (m_model)
        m_model->disconnect(this);
    m_model = model;
    m_askForPlayers = std::move(players);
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

void GamePresenter::askForPlayers()
{
    m_players = m_askForPlayers ? m_askForPlayers() : QList<Player>();
    m_players.resize(m_model->board().seats());
    showNameTags();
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
    const std::optional<int> winner = m_model->board().winner();
    return winner && (m_players.size() == 1 || m_players[*winner].isPerson);
}

bool GamePresenter::arePeopleOut() const
{
    for (int seat = 0; seat < m_players.size(); ++seat) {
        if (m_players[seat].isPerson && m_model->board().snake(seat).isAlive())
            return false;
    }
    return true;
}

void GamePresenter::showGame()
{
    const Level& level = m_model->board().course()->level;
    m_hud.setTitle(levelTitle(level), rulesSummary(level.rules, m_model->board().seats()));
    m_scene.showBoard(m_model->board());
    askForPlayers();
    showFrame();
}

void GamePresenter::showFrame()
{
    emit aboutToShow(*m_model);
    m_view.setShared(needsWholeBoard());
    m_scene.setHoldsBorder(isWallTooFastToShow());
    m_scene.showFrame(m_model->board(), m_model->fraction(), m_model->shownTime());
    showFigures();
    showNameTags();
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
            figures.append({m_players[seat].name, locale.toString(qint64(board.snake(seat).score)),
                            Tone::Plain, seat});
    }
    figures.append({tr("Time"), gameTimeText(m_model->shownTime())});
    m_hud.setFigures(figures);
}

void GamePresenter::showNameTags()
{
    const Board& board = m_model->board();
    if (board.seats() == 1)
        return;
    const GameModel::State state = m_model->state();
    // Once a game is about to go on, they would hide what lies ahead.
    const bool isWaiting = state == GameModel::State::Paused
                           || (state != GameModel::State::Running && board.steps() == 0);
    QList<NameTag> tags;
    for (int seat = 0; isWaiting && seat < board.seats(); ++seat)
        tags.append({m_players[seat].name, m_players[seat].keys});
    m_scene.nameTags().showTags(tags, board);
}

bool GamePresenter::needsWholeBoard() const
{
    // Rivals see every food, so one person does too unless the cells would be specks.
    constexpr int longestWholeSide = 128;
    const Map& map = m_model->board().map();
    return m_players.size() > 1
           && (std::max(map.width(), map.height()) <= longestWholeSide || arePeopleOut()
               || std::ranges::count_if(m_players, &Player::isPerson) > 1);
}

} // namespace coil
