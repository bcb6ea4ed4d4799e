#pragma once

#include <QSqlDatabase>
#include <QSqlQuery>
#include <QVariantList>

#include <functional>
#include <optional>

class QSqlError;

namespace coil {

struct StoreFailure {
    enum class Kind : std::uint8_t {
        Unavailable, ///< A full or read-only disk, or a lock that another program will not give up.
        Damaged,
        Newer,
    };

    Kind kind = Kind::Unavailable;
    QString cause;
};

/// A short-lived SQLite connection for one thread. After its first failure it does nothing more,
/// so that a run of statements needs checking only once, at its end.
class Database {
public:
    static constexpr const char* inMemory = ":memory:";

    explicit Database(const QString& path);
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    const std::optional<StoreFailure>& failure() const { return m_failure; }
    void fail(const StoreFailure& failure);

    /// Values stand for the statement's question marks. A null string is bound as empty text.
    void run(const QString& sql, const QVariantList& values = {});
    void forEachRow(const QString& sql, const QVariantList& values,
                    const std::function<void(const QSqlQuery&)>& take);
    /// The first value of the statement's only row; null if it has none.
    QVariant value(const QString& sql, const QVariantList& values = {});
    /// Returns the new row's id.
    qint64 insert(const QString& table, const QVariantMap& columns);

    /// Each is one transaction. After a failure, none of it has happened.
    void read(const std::function<void()>& work) { transact("BEGIN", work); }
    void write(const std::function<void()>& work) { transact("BEGIN IMMEDIATE", work); }
    /// Splits a long `read()` in two, since no write can finish while one lasts.
    void letWritersIn();

private:
    void transact(const char* begin, const std::function<void()>& work);
    void check(const QSqlError& error);

    QSqlDatabase m_connection;
    std::optional<StoreFailure> m_failure;
};

} // namespace coil
