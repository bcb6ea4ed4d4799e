#pragma once

#include "tests/support/DesktopFixture.h"
#include "tests/support/StoredGames.h"

namespace coil::test {

/// The whole application, for tests of the games that it stores.
class StoreFixture : public DesktopFixture {
public:
    using DesktopFixture::DesktopFixture;

    /// Of questions that each follow from the answer before.
    static constexpr int longestChain = 8;

    /// Lets the other threads answer, and the panels ask what follows from their answers.
    void settle()
    {
        for (int round = 0; round < longestChain; ++round) {
            desktop().saver().keeper().waitUntilIdle();
            QCoreApplication::processEvents();
        }
    }

    /// As another copy of Coil would.
    void store(const QList<Replay>& games)
    {
        for (const Replay& game : games)
            storeGame(StoreFile(), game);
        emit desktop().library().changed();
        settle();
    }

    /// Plays a level straight to the right, for some steps or until it ends.
    void goRight(const QString& level, int steps = 100)
    {
        playText(level);
        settle();
        stage().setFocus();
        press(Qt::Key_Right);
        while (!board().isOver() && board().steps() < steps)
            run(10);
    }

    void reveal(const QString& dock)
    {
        find<Dock>(dock).reveal();
        settle();
    }

    /// By its accessible name.
    template <typename Widget>
    Widget& control(const QString& dock, const QString& name)
    {
        for (Widget* widget : find<Dock>(dock).template findChildren<Widget*>()) {
            if (widget->accessibleName() == name)
                return *widget;
        }
        qFatal("The dock has no “%s”", qPrintable(name));
    }

    /// With the keyboard, as the list's next entry.
    void chooseNext(const QString& dock, const QString& name)
    {
        control<QWidget>(dock, name).setFocus(Qt::TabFocusReason);
        press(Qt::Key_Down);
        settle();
    }
};

/// The first columns of each row, such as "1 Ada 40, 2 Bo 30".
inline QString rowsOf(const QAbstractItemModel& model, int columns)
{
    QStringList rows;
    for (int row = 0; row < model.rowCount(); ++row) {
        QStringList cells;
        for (int column = 0; column < columns; ++column)
            cells << model.index(row, column).data().toString();
        rows << cells.join(' ');
    }
    return rows.join(", ");
}

} // namespace coil::test
