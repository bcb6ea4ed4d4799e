#include "core/game/CellSet.h"

#include <bit>

namespace coil {

CellSet::CellSet(int cellCount)
    : m_words(wordOf(cellCount) + 1)
    , m_blockSizes(wordOf(cellCount) / wordsPerBlock + 1)
{
}

Cell CellSet::nth(int rank) const
{
    unsigned block = 0;
    for (; rank >= m_blockSizes[block]; ++block)
        rank -= m_blockSizes[block];
    unsigned word = block * wordsPerBlock;
    for (; rank >= std::popcount(m_words[word]); ++word)
        rank -= std::popcount(m_words[word]);
    std::uint64_t bits = m_words[word];
    for (; rank > 0; --rank)
        bits &= bits - 1;
    return static_cast<Cell>(word * cellsPerWord) + std::countr_zero(bits);
}

} // namespace coil
