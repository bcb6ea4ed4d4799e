#pragma once

#include "core/formats/LevelWriter.h"
#include "tests/support/DesktopFixture.h"

#include <QAbstractButton>
#include <QDialog>
#include <QLineEdit>
#include <QTimer>

namespace coil::test {

/// The application with a level in its editor, worked by mouse and keys as a person would.
class EditorFixture : public DesktopFixture {
public:
    using Reply = std::function<void(QDialog&)>;

    /// Level text as `levelOf()` takes it; with none, a new level.
    explicit EditorFixture(const QString& text = {})
    {
        QObject::connect(&m_dialogWatch, &QTimer::timeout, &m_dialogWatch,
                         [this] { replyToDialog(); });
        m_dialogWatch.start(5);
        press(Qt::Key_N, Qt::ControlModifier);
        if (!text.isEmpty())
            document().reset(levelOf(text));
        QCoreApplication::processEvents();
    }

    EditMode& edit() { return desktop().edit(); }
    LevelDocument& document() { return edit().document(); }
    const Level& level() { return document().level(); }
    int undoSteps() { return document().undoStack().count(); }
    /// Rows joined by `/`.
    QString map() { return levelText({.map = level().map}).trimmed().replace('\n', '/'); }
    QString message() { return caption().headline; }

    /// Keys such as "Ctrl+Z, B", given to the main window once it is active again.
    void type(const QString& keys)
    {
        for (const QString& key : keys.split(", ")) {
            activate(window());
            const QKeyCombination combination = QKeySequence(key)[0];
            press(combination.key(), combination.keyboardModifiers());
        }
    }

    /// In the window's coordinates.
    QPoint placeOf(Point cell)
    {
        const BoardView& view = stage().view();
        return view.viewport()->mapTo(&window(), view.viewportCentreOf(cell)).toPoint();
    }
    void mouse(QTest::MouseAction action, Point cell, Qt::MouseButton button = Qt::LeftButton,
               Qt::KeyboardModifiers modifiers = {})
    {
        QTest::mouseEvent(action, window().windowHandle(), button, modifiers, placeOf(cell));
    }
    void hover(Point cell) { mouse(QTest::MouseMove, cell, Qt::NoButton); }
    /// The pointer jumps from each cell to the next, as it does in a fast drag.
    void drag(const QList<Point>& way, Qt::MouseButton button = Qt::LeftButton,
              Qt::KeyboardModifiers modifiers = {})
    {
        mouse(QTest::MousePress, way.first(), button, modifiers);
        for (const Point cell : way.mid(1))
            mouse(QTest::MouseMove, cell, Qt::NoButton, modifiers);
        mouse(QTest::MouseRelease, way.last(), button, modifiers);
    }
    void click(Point cell, Qt::MouseButton button = Qt::LeftButton) { drag({cell}, button); }

    // Each of these deals with one dialog to come. A dialog that nobody expects fails the test.
    void expect(Reply reply) { m_replies << std::move(reply); }
    void willAnswer(const QString& buttonText)
    {
        expect([this, buttonText](QDialog& dialog) {
            m_question = dialog.property("text").toString();
            clickButton(dialog, buttonText);
        });
    }
    void willChooseFile(const QString& path)
    {
        expect([path](QDialog& dialog) {
            dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
            dialog.accept();
        });
    }
    bool hasSeenAllDialogs() const { return m_replies.isEmpty(); }
    const QString& lastQuestion() const { return m_question; }

    static QAbstractButton* buttonIn(const QWidget& parent, const QString& text)
    {
        for (QAbstractButton* button : parent.findChildren<QAbstractButton*>()) {
            if (button->isVisible() && button->text().remove('&') == text)
                return button;
        }
        return nullptr;
    }
    static void clickButton(const QWidget& parent, const QString& text)
    {
        QAbstractButton* button = buttonIn(parent, text);
        if (!button)
            qFatal("There is no button “%s”", qPrintable(text));
        QTest::mouseClick(button, Qt::LeftButton);
    }

private:
    void replyToDialog()
    {
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (!dialog || dialog->inherits("coil::LevelBrowser"))
            return;
        // As a window manager would.
        QObject::connect(dialog, &QDialog::finished, &window(), &QWidget::activateWindow,
                         Qt::QueuedConnection);
        if (!m_replies.isEmpty())
            return m_replies.takeFirst()(*dialog);
        dialog->reject();
        QFAIL("An unexpected dialog opened");
    }

    QTimer m_dialogWatch;
    QList<Reply> m_replies;
    QString m_question;
};

} // namespace coil::test
