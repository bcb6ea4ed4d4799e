#pragma once

#include "ui/settings/BoundKey.h"

#include <QObject>

#include <functional>

class QAction;

namespace coil {

class SteeringKeys;

/// One thing that a key can do.
struct Binding {
    enum class Kind : std::uint8_t {
        Shortcut,
        Steering, ///< Goes by the key's place, with or without Shift.
        Fixed,    ///< Works the window itself, and is listed so that nothing else takes its key.
    };

    Kind kind = Kind::Shortcut;
    QString id;
    QString group;
    QString title;
    QString mode; ///< In which it works; empty for all.
    QList<BoundKey> defaults;
    QList<BoundKey> keys;
    std::function<void(const QList<BoundKey>&)> apply;

    QString keyNames() const;
};

/// Every command and its keys. No two commands that work at the same time ever share a key.
class KeyMap : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// The action's present keys are its defaults, and its object name is its id.
    void addAction(QAction& action, const QString& group, const QString& mode);
    void addSteering(SteeringKeys& steering, const QString& mode);
    void addFixed(const QString& group, const QString& title, const QString& mode,
                  const QList<QKeyCombination>& keys);
    /// Call it once all are added. A saved key that is broken or clashes gives way to the default.
    void restore();

    const QList<Binding>& bindings() const { return m_bindings; }
    /// In the order in which they were added.
    QStringList groups() const;
    /// The other commands that would answer one of these keys along with this one.
    QList<int> clashesOf(int index, const QList<BoundKey>& keys) const;
    /// The commands that clash, none of which may be fixed, lose the keys.
    void assign(int index, const QList<BoundKey>& keys);
    void restoreDefaults();

signals:
    void changed();

private:
    void add(Binding binding);
    void commit(const Binding& binding);

    QList<Binding> m_bindings;
};

} // namespace coil
