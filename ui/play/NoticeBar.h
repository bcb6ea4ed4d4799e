#pragma once

#include "ui/style/Theme.h"

#include <QWidget>

#include <functional>

class QLabel;
class QPushButton;

namespace coil {

/// Says what went wrong, or offers something, without standing in the player's way.
class NoticeBar : public QWidget {
    Q_OBJECT

public:
    explicit NoticeBar(QWidget* parent = nullptr);

    /// The text is plain, and replaces the last notice.
    void showNotice(const QString& text, Tone tone = Tone::Danger);
    /// Gives the notice just shown a button, which also closes it.
    void offer(const QString& buttonText, std::function<void()> accept);

    QString text() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* m_label;
    QPushButton* m_button;
    std::function<void()> m_accept;
    Tone m_tone = Tone::Danger;
};

} // namespace coil
