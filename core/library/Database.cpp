#include "core/library/Database.h"

#include <QSqlError>
#include <QUuid>

namespace coil {

Database::Database(const QString& path)
    : m_connection(QSqlDatabase::addDatabase("QSQLITE", QUuid::createUuid().toString()))
{
    m_connection.setDatabaseName(path);
    if (!m_connection.open())
        fail({StoreFailure::Kind::Unavailable, m_connection.lastError().databaseText()});
}

Database::~Database()
{
    const QString name = m_connection.connectionName();
    m_connection = {};
    QSqlDatabase::removeDatabase(name);
}

void Database::fail(const StoreFailure& failure)
{
    if (!m_failure)
        m_failure = failure;
}

void Database::run(const QString& sql, const QVariantList& values)
{
    forEachRow(sql, values, [](const QSqlQuery&) {});
}

void Database::forEachRow(const QString& sql, const QVariantList& values,
                          const std::function<void(const QSqlQuery&)>& take)
{
    if (m_failure)
        return;
    QSqlQuery query(m_connection);
    query.setForwardOnly(true);
    if (query.prepare(sql)) {
        for (const QVariant& bound : values) {
            const bool isEmptyText =
                bound.typeId() == QMetaType::QString && bound.toString().isEmpty();
            query.addBindValue(isEmptyText ? QVariant("") : bound);
        }
        query.exec();
        while (!m_failure && query.next())
            take(query);
    }
    check(query.lastError());
}

QVariant Database::value(const QString& sql, const QVariantList& values)
{
    QVariant found;
    forEachRow(sql, values, [&](const QSqlQuery& row) { found = row.value(0); });
    return found;
}

qint64 Database::insert(const QString& table, const QVariantMap& columns)
{
    run(QString("INSERT INTO %1 (%2) VALUES (%3)")
            .arg(table, columns.keys().join(','), QStringList(columns.size(), "?").join(',')),
        columns.values());
    return value("SELECT last_insert_rowid()").toLongLong();
}

void Database::letWritersIn()
{
    run("COMMIT");
    run("BEGIN");
}

void Database::transact(const char* begin, const std::function<void()>& work)
{
    run(begin);
    if (m_failure)
        return;
    work();
    run("COMMIT");
    if (m_failure)
        m_connection.rollback();
}

void Database::check(const QSqlError& error)
{
    if (!error.isValid())
        return;
    constexpr int sqliteCorrupt = 11;
    constexpr int sqliteNotADatabase = 26;
    const int code = error.nativeErrorCode().toInt() & 0xff;
    const bool isDamage = code == sqliteCorrupt || code == sqliteNotADatabase;
    fail({isDamage ? StoreFailure::Kind::Damaged : StoreFailure::Kind::Unavailable,
          error.databaseText()});
}

} // namespace coil
