#include "core/session/Recorder.h"

namespace coil {

Recorder::Recorder(const GameModel& model, QObject* parent)
    : QObject(parent)
    , m_model(model)
{
    connect(&model, &GameModel::stepped, this, &Recorder::record);
}

void Recorder::markAssisted(int seat)
{
    if (m_replay.seats[seat].kind != Seat::Kind::Person)
        return;
    m_replay.seats[seat].kind = Seat::Kind::Assisted;
    emit assisted();
}

void Recorder::record(Turns turns)
{
    m_replay.turns.push_back(turns);
    m_replay.result = GameResult::of(m_model.board());
    if (m_model.board().isOver())
        emit finished(m_replay);
}

} // namespace coil
