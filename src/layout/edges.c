/* Plans a tree or a graph all at once: a spanning tree first where one is needed, then more edges.
 */
#include "layout/arithmetic.h"
#include "layout/draw.h"

#include <stdlib.h>

/* An edge is one word, so that the list can be shuffled: its two vertices, from 0. */
enum { VERTEX_BITS = 31, EDGE_TRIES = 64 };

struct sketch {
    struct drawing *drawing;
    const struct graph *graph;
    int64_t vertices;
    bool ascends; /* every edge, before the vertices are relabelled */
    bool unique;
    struct column edges;
    struct set taken;
};

static int64_t parent_of(struct sketch *sketch, int64_t vertex) {
    enum { DEEP_REACH = 4 };
    struct random *random = &sketch->drawing->random;
    switch (sketch->drawing->style.shape) {
    case SHAPE_PATH: return vertex - 1;
    case SHAPE_STAR: return 0;
    case SHAPE_DEEP: return random_between(random, FFWD_MAX(vertex - DEEP_REACH, 0), vertex - 1);
    default: return random_between(random, 0, vertex - 1);
    }
}

/* 1 if it was added, 0 if it is not allowed, and -1 if memory runs out. */
static int add_edge(struct sketch *sketch, int64_t from, int64_t to) {
    if (from == to && (sketch->unique || sketch->graph->acyclic)) return 0;
    int64_t edge =
        sketch->ascends && from > to ? to << VERTEX_BITS | from : from << VERTEX_BITS | to;
    int64_t known =
        sketch->unique ? set_add(&sketch->taken, (struct key){(uint64_t)edge, 0}, 0) : SET_ABSENT;
    if (known >= 0) return 0;
    return known == SET_ABSENT && column_push(&sketch->edges, edge) ? 1 : -1;
}

/* Random pairs while they are mostly free; a nearly full graph takes the rest in turn. */
static bool add_edges(struct sketch *sketch, size_t count) {
    const struct graph *graph = sketch->graph;
    struct random *random = &sketch->drawing->random;
    bool spans = graph->connected || (graph->acyclic && !graph->directed) ||
                 sketch->drawing->style.shape == SHAPE_PATH;
    for (int64_t vertex = 1; spans && vertex < sketch->vertices && sketch->edges.count < count;
         vertex++)
        if (add_edge(sketch, parent_of(sketch, vertex), vertex) < 0) return false;
    if (graph->acyclic && !graph->directed) return true;
    for (int misses = 0, added; sketch->edges.count < count && misses < EDGE_TRIES;
         misses = added ? 0 : misses + 1) {
        int64_t from = random_between(random, 0, sketch->vertices - 1);
        added = add_edge(sketch, from, random_between(random, 0, sketch->vertices - 1));
        if (added < 0) return false;
    }
    for (int64_t pair = 0;
         pair < sketch->vertices * sketch->vertices && sketch->edges.count < count; pair++)
        if (add_edge(sketch, pair / sketch->vertices, pair % sketch->vertices) < 0) return false;
    return true;
}

static int64_t end_of(int64_t edge, int side) {
    return side ? edge & ((INT64_C(1) << VERTEX_BITS) - 1) : edge >> VERTEX_BITS;
}

static bool relabel(struct sketch *sketch) {
    int64_t *label = malloc((size_t)sketch->vertices * sizeof *label);
    if (!label) return false;
    for (int64_t vertex = 0; vertex < sketch->vertices; vertex++) label[vertex] = vertex;
    random_shuffle(&sketch->drawing->random, label, (size_t)sketch->vertices);
    int64_t *edge = sketch->edges.value;
    for (size_t i = 0, count = sketch->edges.count; i < count; i++)
        edge[i] = label[end_of(edge[i], 0)] << VERTEX_BITS | label[end_of(edge[i], 1)];
    free(label);
    return true;
}

/* Writes the ends to the plans of their fields, turned as the second one's range asks. */
static bool hand_out(struct sketch *sketch, int64_t first) {
    const struct graph *graph = sketch->graph;
    struct drawing *drawing = sketch->drawing;
    bool rises = expression_names(graph->end[1]->least, graph->end[0]);
    bool falls = expression_names(graph->end[1]->most, graph->end[0]);
    bool may_turn = drawing->relabels && !graph->directed;
    for (size_t i = 0; i < sketch->edges.count; i++) {
        int64_t end[2] = {end_of(sketch->edges.value[i], 0), end_of(sketch->edges.value[i], 1)};
        int turned = rises || falls ? (end[0] > end[1]) == rises
                     : may_turn     ? (int)(random_word(&drawing->random) % 2)
                                    : 0;
        for (int side = 0; side < 2; side++)
            if (!column_push(&drawing->node[graph->end[side]->id].plan,
                             wide_clamp((wide)first + end[side ^ turned])))
                return false;
    }
    return true;
}

bool plan_edges(struct walk *walk, const struct node *repeat, struct node_state *state) {
    const struct graph *graph = &repeat->graph;
    struct drawing *drawing = walk->context;
    size_t count = (size_t)state->length;
    wide vertices = evaluate(walk, graph->vertices);
    int64_t first = wide_clamp(evaluate(walk, graph->end[0]->least));
    if (vertices < 1 || graph->stride > 2) return true;
    bool ordered = expression_names(graph->end[1]->least, graph->end[0]) ||
                   expression_names(graph->end[1]->most, graph->end[0]);
    struct sketch sketch = {.drawing = drawing,
                            .graph = graph,
                            .vertices = (int64_t)FFWD_MIN(vertices, INT32_MAX),
                            .ascends = !graph->directed || graph->acyclic || ordered,
                            .unique =
                                !graph->is_tree && (graph->simple || repeat->order || ordered)};
    bool relabels =
        drawing->relabels && vertices <= 4 * (wide)count + 4 && !(ordered && graph->directed);
    bool planned = column_reserve(&sketch.edges, count) && add_edges(&sketch, count) &&
                   (!relabels || relabel(&sketch));
    if (planned && drawing->relabels)
        random_shuffle(&drawing->random, sketch.edges.value, sketch.edges.count);
    planned = planned && hand_out(&sketch, first);
    state->trusted =
        sketch.edges.count == count && (!graph->connected || (wide)count + 1 >= vertices);
    free(sketch.edges.value);
    set_clear(&sketch.taken);
    return planned;
}
