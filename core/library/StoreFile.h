#pragma once

#include "core/library/Database.h"

namespace coil {

/// The file that holds the player's games. Each use opens it afresh, so that no lock is held
/// between uses and another copy of Coil may replace a damaged file.
class StoreFile {
public:
    using Work = std::function<void(Database&)>;

    /// The player's data folder.
    static QString defaultFolder();

    explicit StoreFile(QString folder = defaultFolder());

    const QString& folder() const { return m_folder; }
    QString path() const;

    /// Makes no file: without one, `work` sees no games.
    [[nodiscard]] std::optional<StoreFailure> read(const Work& work) const;
    /// Shows `work` a store with no games.
    static void readEmpty(const Work& work);
    /// All of `work` is kept, or none. Makes the file if need be.
    [[nodiscard]] std::optional<StoreFailure> write(const Work& work) const;

    /// Renames the file if it is damaged. Returns its new path, or nothing if it stays.
    QString setAsideIfDamaged() const;

private:
    QString m_folder;
};

} // namespace coil
