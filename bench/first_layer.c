/* The sparse half of fitting the evaluation: network.py calls these, and defines the sizes.
 *
 * Suit s of position p has the rows numbered rows[ends[4p + s]] up to rows[ends[4p + s + 1]], in
 * the table of the position's stage. The weights of a row are the sum of its terms.
 */
#include <math.h>
#include <stdint.h>

typedef float Row __attribute__((vector_size(WIDTH * sizeof(float)), aligned(4)));

typedef struct {
    const uint16_t *rows;
    const int64_t *ends;
    const uint8_t *stages;
    const int64_t *positions; /* in order of stage */
    int64_t count;
} Batch;

typedef struct {
    /* By stage and row: where its list in `terms_of` begins, and whether it has ever occurred. */
    const int32_t *firsts;
    uint8_t *seen;
    const int32_t *terms_of;
    /* By term. */
    Row *weights, *gradients;
    float *squares;
    uint8_t *touched;
    int64_t terms;
} Layer;

static Row table[ROWS]; /* of one stage: weights in `forward`, gradients in `backward` */
static uint8_t used[ROWS];

/* Marks the rows of the positions from `n` on that share a stage, and returns where they end. */
static int64_t mark_rows(const Batch *batch, int64_t n) {
    int stage = batch->stages[batch->positions[n]];
    const uint16_t *rows = batch->rows;
    for (; n < batch->count && batch->stages[batch->positions[n]] == stage; n++) {
        const int64_t *ends = batch->ends + 4 * batch->positions[n];
        for (int64_t at = ends[0], end = ends[4]; at < end; at++) used[rows[at]] = 1;
    }
    return n;
}

void sum_terms(const Layer *layer, int64_t first, int64_t count, const Row *weights, Row *sums) {
    for (int64_t row = first; row < first + count; row++) {
        Row sum = {0};
        for (int at = layer->firsts[row]; layer->seen[row] && at < layer->firsts[row + 1]; at++)
            sum += weights[layer->terms_of[at]];
        *sums++ = sum;
    }
}

void forward(const Layer *layer, const Batch *batch, Row *sums) {
    for (int64_t n = 0; n < batch->count;) {
        int64_t first = batch->stages[batch->positions[n]] * ROWS, end = mark_rows(batch, n);
        for (int row = 0; row < ROWS; used[row++] = 0) {
            if (!used[row]) continue;
            layer->seen[first + row] = 1;
            sum_terms(layer, first + row, 1, layer->weights, table + row);
        }
        for (; n < end; n++)
            for (int suit = 0; suit < 4; suit++) {
                const int64_t *ends = batch->ends + 4 * batch->positions[n] + suit;
                Row sum = {0};
                for (int64_t at = ends[0]; at < ends[1]; at++) sum += table[batch->rows[at]];
                *sums++ = sum;
            }
    }
}

void backward(const Layer *layer, const Batch *batch, const Row *by_sums) {
    const uint16_t *rows = batch->rows;
    for (int64_t n = 0; n < batch->count;) {
        int64_t first = batch->stages[batch->positions[n]] * ROWS, end = mark_rows(batch, n);
        for (int row = 0; row < ROWS; row++)
            if (used[row]) table[row] = (Row){0};
        for (; n < end; n++)
            for (int suit = 0; suit < 4; suit++) {
                const int64_t *ends = batch->ends + 4 * batch->positions[n] + suit;
                Row gradient = *by_sums++;
                for (int64_t at = ends[0], last = ends[1]; at < last; at++)
                    table[rows[at]] += gradient;
            }
        for (int row = 0; row < ROWS; used[row++] = 0) {
            if (!used[row]) continue;
            Row gradient = table[row];
            const int32_t *firsts = layer->firsts + first + row;
            for (int at = firsts[0], last = firsts[1]; at < last; at++) {
                layer->gradients[layer->terms_of[at]] += gradient;
                layer->touched[layer->terms_of[at]] = 1;
            }
        }
    }
}

/* RMSprop with one divisor a term, and a floor under it so that rare terms do not jump about. */
void descend(const Layer *layer, const float *paces, float rate, float forgetting, float floor) {
    for (int64_t term = 0; term < layer->terms; term++) {
        layer->squares[term] = layer->squares[term] * (1 - forgetting) + 1e-20f;
        if (!layer->touched[term]) continue;
        Row gradient = layer->gradients[term];
        float square = 0;
        for (int item = 0; item < WIDTH; item++) square += gradient[item] * gradient[item];
        layer->squares[term] += forgetting * square / WIDTH;
        layer->weights[term] -= gradient * (rate * paces[term] / (sqrtf(layer->squares[term]) + floor));
        layer->gradients[term] = (Row){0};
        layer->touched[term] = 0;
    }
}
