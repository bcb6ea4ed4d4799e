#pragma once

#include "ui/board/CaptionLayer.h"

#include <QWidget>

namespace coil {

/// The line under the board: how things stand, and which keys go on from there.
class MessageStrip : public QWidget {
    Q_OBJECT

public:
    explicit MessageStrip(QWidget* parent = nullptr);

    const Caption& message() const { return m_message; }
    void setMessage(const Caption& message);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Caption m_message;
};

} // namespace coil
