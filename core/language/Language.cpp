#include "core/language/Language.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QSettings>

namespace coil {
namespace {

constexpr const char* languageSetting = "look/language";
constexpr const char* translationFolder = ":/translations";

} // namespace

QList<Language> Language::all()
{
    QList<Language> languages;
    for (const QFileInfo& file : QDir(translationFolder).entryInfoList({"coil_*.qm"}))
        languages.append({file.baseName().section('_', 1)});
    return languages;
}

Language Language::bestFor(const QStringList& preferred)
{
    const QList<Language> spoken = all();
    for (const QString& tag : preferred) {
        const QLocale wanted(tag);
        // By script and not by country, so that Hong Kong gets Traditional Chinese.
        for (const Language& language : spoken) {
            const QLocale offered(language.code);
            if (offered.language() == wanted.language() && offered.script() == wanted.script())
                return language;
        }
    }
    return {};
}

std::optional<Language> Language::chosen()
{
    const Language saved{QSettings().value(languageSetting).toString()};
    return all().contains(saved) ? std::optional(saved) : std::nullopt;
}

void Language::choose(const std::optional<Language>& language)
{
    QSettings().setValue(languageSetting, language ? language->code : QString());
}

QString Language::name() const
{
    // Qt would say "American English".
    return *this == Language() ? "English" : QLocale(code).nativeLanguageName();
}

Translation::Translation(const Language& language)
    : m_language(language)
{
    if (m_qtWords.load("qtbase_" + language.code,
                       QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(&m_qtWords);
    if (m_ownWords.load("coil_" + language.code, translationFolder))
        QCoreApplication::installTranslator(&m_ownWords);
    // In the system's language, its own habits with numbers and dates hold.
    if (language != Language::ofSystem())
        QLocale::setDefault(QLocale(language.code));
}

Translation::~Translation()
{
    QLocale::setDefault(m_localeBefore);
}

} // namespace coil
