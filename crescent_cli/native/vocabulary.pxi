# The names of vocabulary.py, as the compiled modules see them.

import mmap

import cython
from cpython.buffer cimport PyBUF_SIMPLE, PyBuffer_Release, PyObject_GetBuffer
from cpython.time cimport monotonic_ns
from libc.string cimport memcmp, memcpy, memmove, memset

ctypedef long long Int
ctypedef short Short
ctypedef unsigned long long Word
ctypedef bint Bool

ctypedef unsigned char* Bytes
ctypedef short* Shorts
ctypedef int* Ints
ctypedef unsigned long long* Words

cdef extern from *:
    """
    #ifdef _MSC_VER
    #include <intrin.h>
    #define count_bits(word) ((long long)__popcnt64(word))
    static long long lowest_bit(unsigned long long word) {
        unsigned long index;
        _BitScanForward64(&index, word);
        return index;
    }
    #else
    #define count_bits(word) ((long long)__builtin_popcountll(word))
    #define lowest_bit(word) ((long long)__builtin_ctzll(word))
    #endif
    """
    Int count_bits(Word word) noexcept nogil
    Int lowest_bit(Word word) noexcept nogil


cdef inline Word nanoseconds() noexcept nogil:
    return monotonic_ns()


cdef void wake(object sleeper) noexcept with gil:
    try:
        sleeper.wake()
    except BaseException as error:
        sleeper.fail(error)


cdef inline void clear_words(Words target, Int count) noexcept nogil:
    memset(target, 0, 8 * count)


cdef inline void copy_bytes(Bytes target, Int to, Bytes source, Int start, Int count) noexcept nogil:
    memmove(target + to, source + start, count)


cdef inline void copy_shorts(
    Shorts target, Int to, Shorts source, Int start, Int count
) noexcept nogil:
    memcpy(target + to, source + start, 2 * count)


cdef inline Bool same_bytes(
    Bytes first, Int first_at, Bytes second, Int second_at, Int count
) noexcept nogil:
    return memcmp(first + first_at, second + second_at, count) == 0


# Plain loops that the C compiler turns into vector instructions. They are inlined, so their sizes
# are constants. Where the loader can choose at run time, a `Vectorised` function is compiled twice,
# with all that it calls: for AVX2 and for any processor.
cdef extern from *:
    """
    #if defined(__x86_64__) && defined(__GLIBC__) && __GNUC__ >= 12 && !defined(__clang__)
    #pragma GCC diagnostic ignored "-Wattributes"  /* Cython also writes the type in casts */
    #define Vectorised __attribute__((flatten, target_clones("arch=x86-64-v3", "default"))) void
    #else
    #define Vectorised void
    #endif

    static CYTHON_INLINE unsigned long long word_at(const unsigned char* source, long long start) {
        const unsigned char* b = source + start;
        return (b[0] | b[1] << 8 | b[2] << 16 | (unsigned long long)b[3] << 24)
            | (b[4] | b[5] << 8 | b[6] << 16 | (unsigned long long)b[7] << 24) << 32;
    }

    static CYTHON_INLINE void sum_rows(
        short* total, long long to, const short* table, long long at, long long width,
        const short* rows, long long start, unsigned long long chosen, int columns, int stride
    ) {
        const unsigned short* numbers = (const unsigned short*)rows + start;
        total += to, table += at;
    #ifdef __GNUC__
        typedef unsigned short Vector __attribute__((vector_size(32), aligned(2), may_alias));
        for (size_t pair = 0; pair < width * sizeof(short) / sizeof(Vector); pair += 2) {
            Vector low = {0}, high = {0};
            for (unsigned long long left = chosen; left; left &= left - 1)
                for (int column = 0; column < columns; column++) {
                    const short* row = table + width * numbers[lowest_bit(left) + column * stride];
                    low += ((const Vector*)row)[pair], high += ((const Vector*)row)[pair + 1];
                }
            ((Vector*)total)[pair] = low, ((Vector*)total)[pair + 1] = high;
        }
    #else
        memset(total, 0, width * sizeof(short));
        for (; chosen; chosen &= chosen - 1)
            for (int column = 0; column < columns; column++) {
                const short* row = table + width * numbers[lowest_bit(chosen) + column * stride];
                for (int index = 0; index < width; index++) total[index] += row[index];
            }
    #endif
    }

    #ifdef __SSE2__
    #include <emmintrin.h>
    #endif
    static CYTHON_INLINE unsigned long long differing(const short* items, long long start, short value) {
        unsigned same = 0;
    #ifdef __SSE2__
        const __m128i* eights = (const __m128i*)(items + start);
        for (int half = 0; half < 2; half++) {
            __m128i low = _mm_cmpeq_epi16(_mm_loadu_si128(eights++), _mm_set1_epi16(value));
            __m128i high = _mm_cmpeq_epi16(_mm_loadu_si128(eights++), _mm_set1_epi16(value));
            same |= (unsigned)_mm_movemask_epi8(_mm_packs_epi16(low, high)) << 16 * half;
        }
    #else
        for (int place = 0; place < 32; place++) same |= (unsigned)(items[start + place] == value) << place;
    #endif
        return ~same;
    }

    static CYTHON_INLINE int dot(const short* first, long long first_at, const short* second,
                                 long long second_at, long long count) {
        int sum = 0;
        for (int lane = 0; lane < count; lane++) sum += first[first_at + lane] * second[second_at + lane];
        return sum;
    }
    """
    ctypedef void Vectorised
    Word word_at(Bytes source, Int start) noexcept nogil
    void sum_rows(
        Shorts total, Int to, Shorts table, Int at, Int width, Shorts rows, Int start,
        Word chosen, Int columns, Int stride
    ) noexcept nogil
    Word differing(Shorts items, Int start, Short value) noexcept nogil
    int dot(Shorts first, Int first_at, Shorts second, Int second_at, Int count) noexcept nogil


@cython.final
cdef class Arena:
    cdef list blocks

    def __cinit__(self):
        self.blocks = []

    cdef Bytes bytes(self, Int count) except NULL:
        return <Bytes>self.take(count)

    cdef Shorts shorts(self, Int count) except NULL:
        return <Shorts>self.take(count * 2)

    cdef Ints ints(self, Int count) except NULL:
        return <Ints>self.take(count * 4)

    cdef Words words(self, Int count) except NULL:
        return <Words>self.take(count * 8)

    cdef void* take(self, Int size) except NULL:
        if size < 1 << 18:
            block = bytearray(size + 64)
        else:  # malloc would clear, and so touch, blocks of up to 32 MB
            try:
                block = mmap.mmap(-1, size + 64, access=mmap.ACCESS_COPY)
            except (OSError, OverflowError) as error:
                raise MemoryError from error
        self.blocks.append(block)
        cdef Bytes start = bytes_of(block)
        return start + 64 - <size_t>start % 64  # the start of a cache line


# Cython's typed memoryviews would do this too, and double the time that each module takes to build.
cdef Bytes bytes_of(object buffer) except NULL:
    cdef Py_buffer view
    PyObject_GetBuffer(buffer, &view, PyBUF_SIMPLE)
    cdef Bytes start = <Bytes>view.buf
    PyBuffer_Release(&view)
    return start


cdef inline Words words_of(object buffer) except NULL:
    return <Words>bytes_of(buffer)


cdef inline Shorts shorts_of(object buffer) except NULL:
    return <Shorts>bytes_of(buffer)
