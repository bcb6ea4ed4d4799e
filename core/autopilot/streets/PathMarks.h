#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace coil {

/// A pool of bit sets, one for each living path of a search, so that a fork copies a few words.
class PathMarks {
public:
    using Slot = int;

    /// Forgets all sets and returns an empty one.
    Slot reset(int markCount)
    {
        m_wordsPerSlot = markCount / bitsPerWord + 1;
        m_words.assign(m_wordsPerSlot, 0);
        m_spare.clear();
        return 0;
    }

    int wordsPerSlot() const { return m_wordsPerSlot; }

    bool has(Slot slot, int mark) const
    {
        return ((m_words[wordOf(slot, mark)] >> (mark & (bitsPerWord - 1))) & 1) != 0;
    }

    void add(Slot slot, int mark)
    {
        m_words[wordOf(slot, mark)] |= std::uint64_t{1} << (mark & (bitsPerWord - 1));
    }

    Slot copyOf(Slot original)
    {
        if (m_spare.empty()) {
            m_spare.push_back(static_cast<Slot>(m_words.size()));
            m_words.resize(m_words.size() + m_wordsPerSlot);
        }
        const Slot copy = m_spare.back();
        m_spare.pop_back();
        std::copy_n(&m_words[original], m_wordsPerSlot, &m_words[copy]);
        return copy;
    }

    void release(Slot slot) { m_spare.push_back(slot); }

private:
    static constexpr int bitsPerWord = 64;

    static unsigned wordOf(Slot slot, int mark)
    {
        return slot + static_cast<unsigned>(mark) / bitsPerWord;
    }

    int m_wordsPerSlot = 0;
    std::vector<std::uint64_t> m_words;
    std::vector<Slot> m_spare;
};

} // namespace coil
