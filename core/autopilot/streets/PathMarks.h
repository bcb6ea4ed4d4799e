#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace coil {

/// A bit set for each path in one step of a search, so that extending a path copies a few words.
class PathMarks {
public:
    using Word = std::uint64_t;

    /// One path's marks.
    class Row {
    public:
        explicit Row(Word* words)
            : m_words(words)
        {
        }

        bool has(unsigned mark) const
        {
            return ((m_words[mark / bitsPerWord] >> (mark % bitsPerWord)) & 1) != 0;
        }
        void add(unsigned mark) { m_words[mark / bitsPerWord] |= Word{1} << (mark % bitsPerWord); }

    private:
        Word* m_words;
    };

    /// Leaves one row, which is empty.
    void reset(int markCount)
    {
        m_wordsPerRow = markCount / bitsPerWord + 1;
        reserve(1);
        std::fill_n(m_words.begin(), m_wordsPerRow, 0);
    }

    void reserve(std::size_t rows)
    {
        m_words.resize(std::max(m_words.size(), rows * m_wordsPerRow));
    }

    int wordsPerRow() const { return m_wordsPerRow; }
    Row operator[](int row) { return Row(&m_words[row * m_wordsPerRow]); }

    Row copyRow(int row, const PathMarks& from, int fromRow)
    {
        std::copy_n(&from.m_words[fromRow * m_wordsPerRow], m_wordsPerRow,
                    &m_words[row * m_wordsPerRow]);
        return (*this)[row];
    }

private:
    static constexpr int bitsPerWord = 64;

    int m_wordsPerRow = 0;
    std::vector<Word> m_words;
};

} // namespace coil
