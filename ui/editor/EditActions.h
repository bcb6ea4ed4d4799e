#pragma once

#include "ui/style/Theme.h"

#include <QAction>

#include <functional>

namespace coil {

class LevelDocument;
class LevelFiles;
class Mode;
class Pen;
class Stage;

/// The editor's commands, for its menus, its dock and its keys. They exist only while it has the
/// stage.
class EditActions : public QObject {
    Q_OBJECT

public:
    EditActions(Mode& mode, Stage& stage, LevelDocument& document, Pen& pen, LevelFiles& files);

    QAction* tryIt;
    QAction* prove;
    QAction* close;
    QList<QAction*> saving;
    QList<QAction*> history;
    QList<QAction*> clipboard;
    QList<QAction*> wholeLevelClipboard;
    QList<QAction*> tools;
    QAction* filled = nullptr;
    QList<QAction*> mirrors;
    QList<QAction*> transforms;
    QList<QAction*> wholeMap;
    QList<QAction*> zooming;

signals:
    void said(const QString& message, coil::Tone tone);

private:
    QAction* add(const QString& id, const QString& text, const QKeySequence& shortcut,
                 const QString& icon = {}, const std::function<void()>& act = {});
    void addHistory();
    void addClipboard();
    void addTools();
    void addToolOptions();
    void addTransforms();
    void addZooming();

    void copy();
    void copyWholeLevel();
    void paste();
    void pasteWholeLevel();
    void erase();
    template <typename Dialog>
    void replaceThroughDialog();

    Mode& m_mode;
    Stage& m_stage;
    LevelDocument& m_document;
    Pen& m_pen;
};

} // namespace coil
