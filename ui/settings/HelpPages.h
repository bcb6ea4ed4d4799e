#pragma once

#include <QTextBrowser>

namespace coil {

class KeyMap;

/// Text that is written anew when the theme changes.
class HelpPage : public QTextBrowser {
    Q_OBJECT

protected:
    explicit HelpPage(const QString& name);

    void rewrite();
    virtual QString html() = 0;
};

/// How to play, with a picture of each thing that can lie on the board.
class RulesHelp : public HelpPage {
    Q_OBJECT

public:
    RulesHelp();

protected:
    QString html() override;

private:
    /// A table row with a picture, which is painted in cell units around the cell's centre.
    QString legendRow(const QString& name, const QString& meaning,
                      const std::function<void(QPainter&)>& paint);
};

/// The keys as they are bound now.
class KeysHelp : public HelpPage {
    Q_OBJECT

public:
    explicit KeysHelp(const KeyMap& keys);

protected:
    QString html() override;

private:
    const KeyMap& m_keys;
};

} // namespace coil
