#pragma once

#include "core/game/Level.h"

#include <QWidget>

#include <functional>

class QFormLayout;

namespace coil {

class LevelDocument;
struct RuleSpec;

/// A level's name and author, and a field for each row of the rule table. A field's object name
/// is its key in a level file.
class LevelForm : public QWidget {
    Q_OBJECT

public:
    explicit LevelForm(LevelDocument& document, QWidget* parent = nullptr);

signals:
    /// A field has gone back to its value, because of what was typed in it.
    void refused(const QString& cause);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addText(const char* key, const QString& label, std::string Level::*text,
                 void (LevelDocument::*set)(const QString&));
    void addRule(const RuleSpec& spec);
    void addField(const char* key, const QString& label, QWidget* field,
                  const std::function<void()>& refresh);

    LevelDocument& m_document;
    QFormLayout* m_layout;
};

} // namespace coil
