#include "ui/settings/KeysPage.h"

#include "ui/play/NoticeBar.h"
#include "ui/style/Appearance.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace coil {
namespace {

constexpr int commandColumn = 0;
constexpr int keyColumn = 1;

} // namespace

KeysPage::KeysPage(KeyMap& keys, QWidget* parent)
    : QWidget(parent)
    , m_keys(keys)
    , m_list(new QTreeWidget)
    , m_conflict(new NoticeBar)
    , m_change(new QPushButton(tr("C&hange…")))
    , m_clear(new QPushButton(tr("&No key")))
    , m_reset(new QPushButton(tr("&Default")))
{
    auto* search = new QLineEdit;
    search->setPlaceholderText(tr("Find a command or a key"));
    search->setAccessibleName(search->placeholderText());
    m_list->setAccessibleName(tr("Commands and their keys"));
    m_list->setHeaderLabels({tr("Command"), tr("Key")});
    m_list->header()->setSectionResizeMode(QHeaderView::Stretch);
    m_list->header()->setSectionsMovable(false);
    m_list->setRootIsDecorated(false);
    m_list->setItemsExpandable(false);
    m_list->setAllColumnsShowFocus(true);
    m_list->installEventFilter(this);
    auto* resetAll = new QPushButton(tr("Restore &all defaults"));

    auto* buttons = new QHBoxLayout;
    for (QPushButton* button : {m_change, m_clear, m_reset, resetAll})
        buttons->addWidget(button);
    buttons->insertStretch(buttons->indexOf(resetAll));
    auto* column = new QVBoxLayout(this);
    column->addWidget(search);
    column->addWidget(m_list);
    column->addWidget(m_conflict);
    column->addLayout(buttons);

    connect(search, &QLineEdit::textChanged, this, &KeysPage::showOnly);
    connect(search, &QLineEdit::returnPressed, m_change, &QPushButton::click);
    connect(m_list, &QTreeWidget::currentItemChanged, this, [this] { setListening(false); });
    connect(m_list, &QTreeWidget::itemDoubleClicked, m_change, &QPushButton::click);
    connect(m_change, &QPushButton::clicked, this, [this] { setListening(true); });
    connect(m_clear, &QPushButton::clicked, this, [this] { propose({}); });
    connect(m_reset, &QPushButton::clicked, this,
            [this] { propose(m_keys.bindings()[currentIndex()].defaults); });
    connect(resetAll, &QPushButton::clicked, &keys, &KeyMap::restoreDefaults);
    connect(&keys, &KeyMap::changed, this, [this] { setListening(false); });
    addRows();
    m_list->setCurrentItem(m_rows.value(0));
}

bool KeysPage::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (m_isListening && event->type() == QEvent::FocusOut)
        setListening(false);
    // Accepted, the key comes as a press and not as one of the dialog's shortcuts.
    if (m_isListening && event->type() == QEvent::ShortcutOverride)
        event->accept();
    if (event->type() != QEvent::KeyPress)
        return false;
    const auto& press = *static_cast<QKeyEvent*>(event);
    const bool wasListening = m_isListening;
    const bool asksToChange = press.key() == Qt::Key_Return || press.key() == Qt::Key_Enter
                              || press.key() == Qt::Key_Space;
    if (wasListening && !press.isAutoRepeat())
        hear(press);
    else if (asksToChange && !press.isAutoRepeat())
        m_change->click();
    return wasListening || asksToChange;
}

void KeysPage::addRows()
{
    QHash<QString, QTreeWidgetItem*> headings;
    for (const QString& group : m_keys.groups()) {
        auto* heading = new QTreeWidgetItem(m_list, {group});
        heading->setFont(commandColumn, scaledFont(1, QFont::Bold));
        heading->setFirstColumnSpanned(true);
        heading->setExpanded(true);
        headings.insert(group, heading);
    }
    for (const Binding& binding : m_keys.bindings()) {
        m_rows << new QTreeWidgetItem(headings[binding.group], {binding.title});
        m_rows.last()->setDisabled(binding.kind == Binding::Kind::Fixed);
    }
}

void KeysPage::showKeys()
{
    for (int index = 0; index < m_rows.size(); ++index) {
        const Binding& binding = m_keys.bindings()[index];
        const bool isChanged = binding.keys != binding.defaults;
        m_rows[index]->setText(keyColumn, binding.keyNames());
        m_rows[index]->setFont(keyColumn, scaledFont(1, isChanged ? QFont::Bold : QFont::Normal));
    }
    const int index = currentIndex();
    const Binding current = m_keys.bindings().value(index);
    if (m_isListening)
        m_rows[index]->setText(keyColumn, tr("Press a key, or Esc to cancel"));
    m_change->setEnabled(index >= 0);
    m_clear->setEnabled(!current.keys.isEmpty());
    m_reset->setEnabled(current.keys != current.defaults);
}

void KeysPage::showOnly(const QString& words)
{
    for (int group = 0; group < m_list->topLevelItemCount(); ++group)
        m_list->topLevelItem(group)->setHidden(true);
    for (QTreeWidgetItem* row : std::as_const(m_rows)) {
        const QStringList texts{row->parent()->text(commandColumn), row->text(commandColumn),
                                row->text(keyColumn)};
        row->setHidden(texts.filter(words.trimmed(), Qt::CaseInsensitive).isEmpty());
        if (!row->isHidden())
            row->parent()->setHidden(false);
    }
    const auto first =
        std::find_if_not(m_rows.begin(), m_rows.end(), std::mem_fn(&QTreeWidgetItem::isHidden));
    m_list->setCurrentItem(first == m_rows.end() ? nullptr : *first);
}

int KeysPage::currentIndex() const
{
    const int index = int(m_rows.indexOf(m_list->currentItem()));
    return index >= 0 && !m_rows[index]->isDisabled() ? index : -1;
}

void KeysPage::setListening(bool isListening)
{
    m_isListening = isListening;
    if (isListening || m_conflict->isAncestorOf(focusWidget()))
        m_list->setFocus();
    m_conflict->hide();
    showKeys();
}

void KeysPage::hear(const QKeyEvent& event)
{
    std::optional<BoundKey> key = BoundKey::of(event);
    if (!key)
        return;
    setListening(false);
    if (key->combination == QKeyCombination(Qt::Key_Escape))
        return;
    if (m_keys.bindings()[currentIndex()].kind == Binding::Kind::Steering) {
        if (key->isChord())
            return m_conflict->showNotice(tr("A steering key is one key on its own."),
                                          Tone::Warning);
        key->combination = (event.modifiers() & Qt::KeypadModifier) | key->combination.key();
    }
    propose({*key});
}

void KeysPage::propose(const QList<BoundKey>& keys)
{
    const int index = currentIndex();
    const QList<int> holders = m_keys.clashesOf(index, keys);
    m_list->setFocus();
    if (holders.isEmpty())
        return m_keys.assign(index, keys);

    QStringList titles;
    bool isFixed = false;
    for (const int other : holders) {
        const Binding& holder = m_keys.bindings()[other];
        //: A command, and the group that it is listed in.
        titles << tr("“%1” (%2)").arg(holder.title, holder.group);
        isFixed = isFixed || holder.kind == Binding::Kind::Fixed;
    }
    const QString conflict =
        isFixed ? tr("%1 is kept for %2.") : tr("%1 is already the key for %2.");
    m_conflict->showNotice(
        conflict.arg(Binding{.keys = keys}.keyNames(), QLocale().createSeparatedList(titles)),
        Tone::Warning);
    if (!isFixed)
        m_conflict->offer(tr("&Use it here"), [this, index, keys] { m_keys.assign(index, keys); });
}

} // namespace coil
