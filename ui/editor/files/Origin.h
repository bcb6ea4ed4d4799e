#pragma once

#include <QString>

namespace coil {

/// The file that a document is saved to, and what it held when the editor last read or wrote it.
struct Origin {
    QString path; ///< Empty if the document has no file yet.
    QByteArray digest;

    /// The file as it is now.
    static Origin at(const QString& path);

    /// Whether saving would overwrite what something else has written since.
    bool hasChangedOnDisk() const;
};

} // namespace coil
