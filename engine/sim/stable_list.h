#pragma once

#include <algorithm>
#include <iterator>
#include <vector>

namespace kz {

/// A list whose elements never move, so that a rule may add one while its callers hold references to others.
/// std::deque promises the same, but keeps only one or two large elements together and is slow to index.
template <typename Element>
class StableList {
    template <typename List, typename Value>
    struct Iterator {
        using iterator_category = std::forward_iterator_tag;
        using value_type = Element;
        using difference_type = std::ptrdiff_t;
        using pointer = Value*;
        using reference = Value&;

        List* list = nullptr;
        size_t index = 0;

        Value& operator*() const { return (*list)[index]; }
        Value* operator->() const { return &**this; }
        Iterator& operator++()
        {
            ++index;
            return *this;
        }
        Iterator operator++(int) { return {list, index++}; }
        bool operator==(const Iterator&) const = default;
    };

public:
    using value_type = Element;

    size_t size() const { return m_size; }
    bool empty() const { return m_size == 0; }
    Element& operator[](size_t index) { return m_chunks[index / chunkSize][index % chunkSize]; }
    const Element& operator[](size_t index) const { return m_chunks[index / chunkSize][index % chunkSize]; }

    Iterator<StableList, Element> begin() { return {this, 0}; }
    Iterator<StableList, Element> end() { return {this, m_size}; }
    Iterator<const StableList, const Element> begin() const { return {this, 0}; }
    Iterator<const StableList, const Element> end() const { return {this, m_size}; }

    void resize(size_t size)
    {
        for (; m_size > size; --m_size)
            (*this)[m_size - 1] = {};
        while (m_chunks.size() * chunkSize < size)
            m_chunks.emplace_back(chunkSize);
        m_size = size;
    }

    bool operator==(const StableList& other) const
    {
        return m_size == other.m_size && std::equal(begin(), end(), other.begin());
    }

private:
    static constexpr size_t chunkSize = 32;

    std::vector<std::vector<Element>> m_chunks;
    size_t m_size = 0;
};

} // namespace kz
