#pragma once

#include "core/language/Language.h"

#include <QWidget>

class QComboBox;

namespace coil {

class Sounds;

/// The theme, motion, sound and language.
class GeneralPage : public QWidget {
    Q_OBJECT

public:
    explicit GeneralPage(Sounds& sounds, QWidget* parent = nullptr);

    void focusLanguage();

signals:
    /// Nothing means the system's.
    void languageRequested(const std::optional<coil::Language>& language);

private:
    QLayout* makeThemeCards();
    QWidget* makeMotionBox();
    QLayout* makeSoundRow(Sounds& sounds);
    void fillLanguages();

    QComboBox* m_languages;
};

} // namespace coil
