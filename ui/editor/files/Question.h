#pragma once

#include <QCoreApplication>
#include <QMessageBox>

namespace coil {

/// A message box that shows names and paths as they are, never as markup.
class Question : public QMessageBox {
    Q_DECLARE_TR_FUNCTIONS(Question)

public:
    Question(QWidget* parent, const QString& text, const QString& detail,
             StandardButtons buttons = Ok)
        : QMessageBox(Warning, tr("Level editor"), text + "\n\n" + detail, buttons, parent)
    {
        setTextFormat(Qt::PlainText);
    }
};

} // namespace coil
