#pragma once

#include "ui/editor/files/Recovery.h"

#include <QTimer>

namespace coil {

class LevelDocument;

/// Opens and saves a document, asking whatever it takes to lose nothing. A function that returns
/// false was cancelled, or failed and has said why.
class LevelFiles : public QObject {
    Q_OBJECT

public:
    LevelFiles(LevelDocument& document, QWidget* dialogParent);

    /// The file that Save writes; empty if there is none yet.
    const QString& path() const { return m_origin.path; }
    /// The level's name, or else its file's.
    QString title() const;

    bool create();
    /// Built-in and Nibbles levels open as copies that have no file yet.
    bool open(const QString& path);
    /// Opens a copy of a level under a new name.
    bool duplicate(Level level);
    bool save();
    bool saveAs();

    /// Asks Save / Discard / Cancel if there are unsaved changes. To be called before the document
    /// is replaced or the program ends.
    bool letGo();

    /// Offers back the work that a killed program left. True if some was taken.
    bool recover();

signals:
    /// The document is a new one, or has another file.
    void originChanged();
    void opened();
    void saved(const QString& nativePath);
    void warned(const QString& message);

private:
    bool begin(Level level, Origin origin);
    bool write(const QString& path);
    QString askForPath();
    void keepUnsavedWork();

    LevelDocument& m_document;
    QWidget* m_dialogParent;
    Origin m_origin;
    Recovery m_recovery;
    QTimer m_keeping;
};

} // namespace coil
