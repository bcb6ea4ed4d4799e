#pragma once

#include "core/language/Language.h"
#include "ui/sound/SoundThread.h"
#include "ui/window/Desktop.h"

namespace coil {

/// Gives the desktop its language and a speaker. For another language it closes the desktop and
/// builds a new one, so that no widget needs to know how to translate itself again.
class DesktopHost : public QObject {
    Q_OBJECT

public:
    explicit DesktopHost(const Clock& clock);

    /// Another object after each change of language.
    Desktop& desktop() { return *m_desktop; }

private:
    void build();
    void changeLanguage(const std::optional<Language>& language);
    void rebuild();

    const Clock& m_clock;
    SoundThread m_speaker;
    std::optional<Translation> m_translation;
    std::unique_ptr<Desktop> m_desktop;
};

} // namespace coil
