#include "ui/window/DesktopHost.h"

#include "ui/settings/GeneralPage.h"
#include "ui/settings/TabbedDialog.h"
#include "ui/window/wiring/Wiring.h"

#include <QEventLoopLocker>

namespace coil {

DesktopHost::DesktopHost(const Clock& clock)
    : m_clock(clock)
{
    build();
}

void DesktopHost::build()
{
    m_translation.emplace(Language::inForce());
    m_desktop = std::make_unique<Desktop>(m_clock);
    connect(&m_desktop->sounds(), &Sounds::expected, &m_speaker, &SoundThread::prepare);
    connect(&m_desktop->sounds(), &Sounds::played, &m_speaker, &SoundThread::play);
    // Queued, since the request comes from a control that will be destroyed.
    connect(m_desktop.get(), &Desktop::languageRequested, this, &DesktopHost::changeLanguage,
            Qt::QueuedConnection);
}

void DesktopHost::changeLanguage(const std::optional<Language>& language)
{
    if (language.value_or(Language::ofSystem()) == m_translation->language())
        return Language::choose(language);

    const QEventLoopLocker whileThereIsNoWindow;
    qDeleteAll(m_desktop->window().findChildren<TabbedDialog*>());
    // As when quitting: the game is kept for the next desktop, and the editor may ask to save.
    if (m_desktop->window().close()) {
        Language::choose(language);
        rebuild();
    }
    showSettings(*m_desktop).focusLanguage();
}

void DesktopHost::rebuild()
{
    const bool wasEditing = m_desktop->edit().isActive();
    const QString editedPath = m_desktop->edit().files().path();
    GameKeeper::Holdings games = m_desktop->saver().handOver();
    m_desktop.reset();
    build();
    m_desktop->saver().keeper().takeOver(std::move(games));
    m_desktop->start();
    if (wasEditing && !editedPath.isEmpty())
        m_desktop->edit().files().open(editedPath);
}

} // namespace coil
