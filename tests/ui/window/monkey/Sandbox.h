#pragma once

#include <QDir>
#include <QTemporaryDir>

class QFileDialog;

namespace coil::test {

/// Keeps a monkey inside a temporary folder: that is its home, its only files are there, and links
/// and folders that it opens go nowhere.
class Sandbox : public QObject {
    Q_OBJECT

public:
    Sandbox();
    ~Sandbox() override;

    /// Levels, replays, broken files, and whatever has been saved since.
    QStringList files() const;
    /// Fills in and accepts a dialog; `choice` is any number.
    void answer(QFileDialog& dialog, quint32 choice) const;

private slots:
    void swallowUrl(const QUrl& /*url*/) {}

private:
    QTemporaryDir m_folder;
    QString m_usualFolder = QDir::currentPath();
    QByteArray m_usualHome = qgetenv("HOME");
};

} // namespace coil::test
