#pragma once

#include <QDialog>

namespace coil {

/// Pages behind tabs and a Close button. It deletes itself when it is closed.
class TabbedDialog : public QDialog {
    Q_OBJECT

public:
    struct Page {
        QString title;
        QWidget* widget = nullptr;
    };

    TabbedDialog(const QString& title, const QList<Page>& pages, QWidget* parent);
};

} // namespace coil
