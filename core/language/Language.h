#pragma once

#include <QLocale>
#include <QTranslator>

namespace coil {

/// One of the files in translations/.
struct Language {
    QString code = "en";

    static QList<Language> all();
    /// The first of someone's preferred languages that Coil speaks, or else English.
    static Language bestFor(const QStringList& preferred);
    static Language ofSystem() { return bestFor(QLocale::system().uiLanguages()); }

    /// What the settings say; nothing means "follow the system".
    static std::optional<Language> chosen();
    static void choose(const std::optional<Language>& language);
    static Language inForce() { return chosen().value_or(ofSystem()); }

    /// In the language itself.
    QString name() const;

    friend bool operator==(const Language&, const Language&) = default;
};

/// While it lives, Coil's words, Qt's own, numbers and dates are in a language.
class Translation {
public:
    explicit Translation(const Language& language);
    ~Translation();

    const Language& language() const { return m_language; }

private:
    Language m_language;
    QLocale m_localeBefore;
    QTranslator m_qtWords;
    QTranslator m_ownWords;
};

} // namespace coil
