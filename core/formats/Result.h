#pragma once

#include <QString>

#include <variant>

namespace coil {

/// A line and column of a text, from 1; 0 where there is none.
struct Place {
    int line = 0;
    int column = 0;
};

struct Error {
    QString cause;
    Place place;
    QString file;

    Error inFile(const QString& name) const { return {cause, place, name}; }
    /// `FILE:LINE:COLUMN: cause`, without the parts that are not known.
    QString toString() const;
};

/// A value, or the reason why there is none.
template <typename T>
class [[nodiscard]] Result {
public:
    // NOLINTBEGIN(google-explicit-constructor): a function simply returns one or the other.
    Result(T value)
        : m_state(std::move(value))
    {
    }
    Result(Error error)
        : m_state(std::move(error))
    {
    }
    // NOLINTEND(google-explicit-constructor)

    explicit operator bool() const { return std::holds_alternative<T>(m_state); }

    T& operator*() { return std::get<T>(m_state); }
    const T& operator*() const { return std::get<T>(m_state); }
    T* operator->() { return &std::get<T>(m_state); }
    const T* operator->() const { return &std::get<T>(m_state); }

    const Error& error() const { return std::get<Error>(m_state); }

private:
    std::variant<T, Error> m_state;
};

} // namespace coil
