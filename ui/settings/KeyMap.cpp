#include "ui/settings/KeyMap.h"

#include "ui/play/SteeringKeys.h"
#include "ui/style/Actions.h"

#include <QAction>
#include <QSettings>

namespace coil {
namespace {

using Kind = Binding::Kind;

constexpr const char* keysGroup = "keys";

QString settingOf(const Binding& binding)
{
    return QString(keysGroup) + '/' + binding.id;
}

bool clash(const Binding& one, const BoundKey& key, const Binding& other, const BoundKey& otherKey)
{
    if (!one.mode.isEmpty() && !other.mode.isEmpty() && one.mode != other.mode)
        return false;
    const QKeyCombination a = key.combination;
    const QKeyCombination b = otherKey.combination;
    if (one.kind != Kind::Steering && other.kind != Kind::Steering)
        return a.key() == b.key()
               && !((a.keyboardModifiers() ^ b.keyboardModifiers()) & ~Qt::KeypadModifier);
    return !key.isChord() && !otherKey.isChord()
           && SteeringKeys::Key{a.key(), key.position}.matches({b.key(), otherKey.position});
}

bool clashesWithAny(const Binding& one, const BoundKey& key, const Binding& other,
                    const QList<BoundKey>& otherKeys)
{
    return std::any_of(otherKeys.begin(), otherKeys.end(),
                       [&](const BoundKey& otherKey) { return clash(one, key, other, otherKey); });
}

QList<BoundKey> savedKeys(const QSettings& settings, const Binding& binding)
{
    const QVariant saved = settings.value(settingOf(binding));
    if (binding.kind == Kind::Fixed || !saved.canConvert<QStringList>())
        return binding.defaults;
    QList<BoundKey> keys;
    for (const QString& text : saved.toStringList()) {
        if (text.isEmpty())
            continue;
        const std::optional<BoundKey> key = BoundKey::fromSetting(text);
        if (!key || (binding.kind == Kind::Steering && key->isChord()))
            return binding.defaults;
        keys << *key;
    }
    return keys;
}

} // namespace

QString Binding::keyNames() const
{
    QStringList names;
    for (const BoundKey& key : keys)
        names << key.name();
    return names.join("  ·  ");
}

void KeyMap::addAction(QAction& action, const QString& group, const QString& mode)
{
    QList<BoundKey> defaults;
    for (const QKeySequence& shortcut : action.shortcuts())
        defaults.append({shortcut[0]});
    add({.id = action.objectName(),
         .group = group,
         .title = withoutMnemonic(action.text()).remove("…"),
         .mode = mode,
         .defaults = defaults,
         .apply = [&action](const QList<BoundKey>& keys) {
             QList<QKeySequence> shortcuts;
             for (const BoundKey& key : keys)
                 shortcuts << key.combination;
             action.setShortcuts(shortcuts);
         }});
}

void KeyMap::addSteering(SteeringKeys& steering, const QString& mode)
{
    const std::array titles{tr("Up"), tr("Right"), tr("Down"), tr("Left")};
    const std::array<QString, SteeringKeys::setCount> groups{
        tr("Steering: player 1"), tr("Steering: player 2, or a player alone"),
        tr("Steering: player 3"), tr("Steering: player 4")};
    for (int set = 0; set < SteeringKeys::setCount; ++set) {
        for (const Direction direction :
             {Direction::Up, Direction::Down, Direction::Left, Direction::Right}) {
            const SteeringKeys::Key key = steering.key(set, direction);
            // The only digits that steer by default are the keypad's.
            const auto modifier =
                QChar::isDigit(char32_t(key.key)) ? Qt::KeypadModifier : Qt::NoModifier;
            add({.kind = Kind::Steering,
                 .id = QString("steer.%1%2").arg(set + 1).arg(letterOf(direction)),
                 .group = groups[set],
                 .title = titles[indexOf(direction)],
                 .mode = mode,
                 .defaults = {{modifier | Qt::Key(key.key), key.position}},
                 .apply = [&steering, set, direction](const QList<BoundKey>& keys) {
                     SteeringKeys::Key chosen;
                     if (!keys.isEmpty())
                         chosen = {keys[0].combination.key(), keys[0].position};
                     steering.setKey(set, direction, chosen);
                 }});
        }
    }
}

void KeyMap::addFixed(const QString& group, const QString& title, const QString& mode,
                      const QList<QKeyCombination>& keys)
{
    QList<BoundKey> defaults;
    for (const QKeyCombination key : keys)
        defaults.append({key});
    add({.kind = Kind::Fixed, .group = group, .title = title, .mode = mode, .defaults = defaults});
}

void KeyMap::restore()
{
    const QSettings settings;
    for (Binding& binding : m_bindings)
        binding.keys = savedKeys(settings, binding);
    // A default that comes back may clash with another saved key in its turn.
    for (int index = 0; index < m_bindings.size(); ++index) {
        Binding& binding = m_bindings[index];
        if (binding.keys != binding.defaults && !clashesOf(index, binding.keys).isEmpty()) {
            binding.keys = binding.defaults;
            index = -1;
        }
    }
    for (const Binding& binding : std::as_const(m_bindings)) {
        if (binding.keys != binding.defaults)
            binding.apply(binding.keys);
    }
}

QStringList KeyMap::groups() const
{
    QStringList groups;
    for (const Binding& binding : m_bindings)
        groups << binding.group;
    groups.removeDuplicates();
    return groups;
}

QList<int> KeyMap::clashesOf(int index, const QList<BoundKey>& keys) const
{
    QList<int> holders;
    for (int other = 0; other < m_bindings.size(); ++other) {
        const Binding& holder = m_bindings[other];
        const auto isWanted = [&](const BoundKey& key) {
            return clashesWithAny(holder, key, m_bindings[index], keys);
        };
        if (other != index && std::any_of(holder.keys.begin(), holder.keys.end(), isWanted))
            holders << other;
    }
    return holders;
}

void KeyMap::assign(int index, const QList<BoundKey>& keys)
{
    Binding& binding = m_bindings[index];
    for (const int other : clashesOf(index, keys)) {
        Binding& holder = m_bindings[other];
        holder.keys.removeIf(
            [&](const BoundKey& key) { return clashesWithAny(holder, key, binding, keys); });
        commit(holder);
    }
    binding.keys = keys;
    commit(binding);
    emit changed();
}

void KeyMap::restoreDefaults()
{
    QSettings().remove(keysGroup);
    for (Binding& binding : m_bindings) {
        if (std::exchange(binding.keys, binding.defaults) != binding.defaults)
            binding.apply(binding.keys);
    }
    emit changed();
}

void KeyMap::add(Binding binding)
{
    binding.keys = binding.defaults;
    m_bindings << std::move(binding);
}

void KeyMap::commit(const Binding& binding)
{
    binding.apply(binding.keys);
    // Only differences are kept, so that a later version's new defaults reach the player.
    if (binding.keys == binding.defaults)
        return QSettings().remove(settingOf(binding));
    QStringList texts;
    for (const BoundKey& key : binding.keys)
        texts << key.toSetting();
    QSettings().setValue(settingOf(binding), texts.isEmpty() ? QStringList("") : texts);
}

} // namespace coil
