/* Plans a tree or a graph all at once: a spanning tree first where one is needed, then more edges.
 */
#include "layout/arithmetic.h"
#include "layout/generate/draw.h"

#include <stdlib.h>

/* An edge is one word, so that the list can be shuffled: its two vertices, from 0. */
enum { VERTEX_BITS = 31, EDGE_TRIES = 64, GRID_WIDTH = 10 };

struct sketch {
    struct drawing *drawing;
    const struct graph *graph;
    int64_t vertices;
    bool ascends; /* every edge, before the vertices are relabelled */
    bool unique;
    size_t wanted;
    struct column edges;
    struct set taken;
};

enum addition { ADDED, NOT_ALLOWED, NO_MEMORY };

/* For SHAPE_SHORTCUTS: a path leads to this vertex, and all later vertices hang from it. */
static int64_t target_of(const struct sketch *sketch) {
    return sketch->vertices / 2;
}

static int64_t draw_hub(struct sketch *sketch, int64_t below) {
    enum { HUBS = 3 };
    return random_between(&sketch->drawing->random, 0, FFWD_MIN(below, HUBS) - 1);
}

static int64_t parent_of(struct sketch *sketch, int64_t vertex) {
    enum { DEEP_REACH = 4 };
    struct random *random = &sketch->drawing->random;
    switch (sketch->drawing->style.shape) {
    case SHAPE_PATH: return vertex - 1;
    case SHAPE_STAR: return 0;
    case SHAPE_DEEP: return random_between(random, FFWD_MAX(vertex - DEEP_REACH, 0), vertex - 1);
    case SHAPE_HUBS: return draw_hub(sketch, vertex);
    case SHAPE_CATERPILLAR: return (vertex - 1) / 2 * 2; /* the even vertices are its spine */
    case SHAPE_SHORTCUTS: return FFWD_MIN(vertex - 1, target_of(sketch));
    case SHAPE_GRID: return vertex % GRID_WIDTH > 0 ? vertex - 1 : vertex - GRID_WIDTH;
    case SHAPE_FORK: return FFWD_MAX(vertex - 2, 0);
    default: return random_between(random, 0, vertex - 1);
    }
}

static enum addition add_edge(struct sketch *sketch, int64_t from, int64_t to) {
    if (from == to && (sketch->unique || sketch->graph->acyclic)) return NOT_ALLOWED;
    int64_t edge = from << VERTEX_BITS | to;
    if (sketch->ascends && from > to) edge = to << VERTEX_BITS | from;
    if (sketch->unique) {
        int64_t known = set_add(&sketch->taken, (struct key){(uint64_t)edge, 0}, 0);
        if (known != SET_ABSENT) return known == SET_NO_MEMORY ? NO_MEMORY : NOT_ALLOWED;
    }
    return column_push(&sketch->edges, edge) ? ADDED : NO_MEMORY;
}

static bool is_full(const struct sketch *sketch) {
    return sketch->edges.count >= sketch->wanted;
}

/* Each of these is false if memory runs out. */

static bool add_spanning_tree(struct sketch *sketch) {
    for (int64_t vertex = 1; vertex < sketch->vertices && !is_full(sketch); vertex++)
        if (add_edge(sketch, parent_of(sketch, vertex), vertex) == NO_MEMORY) return false;
    return true;
}

static bool add_shortcuts(struct sketch *sketch) {
    for (int64_t vertex = 0; vertex + 1 < target_of(sketch) && !is_full(sketch); vertex++)
        if (add_edge(sketch, vertex, target_of(sketch)) == NO_MEMORY) return false;
    return true;
}

static bool add_long_sides_of_grid(struct sketch *sketch) {
    for (int64_t vertex = GRID_WIDTH; vertex < sketch->vertices && !is_full(sketch); vertex++) {
        if (vertex % GRID_WIDTH == 0) continue; /* the spanning tree has that side */
        if (add_edge(sketch, vertex - GRID_WIDTH, vertex) == NO_MEMORY) return false;
    }
    if (sketch->ascends || is_full(sketch)) return true;
    /* A search from any vertex then comes to the whole grid. */
    return add_edge(sketch, sketch->vertices - 1, 0) != NO_MEMORY;
}

/* It stops once free pairs have become hard to hit. */
static bool add_random_edges(struct sketch *sketch, bool from_hubs) {
    struct random *random = &sketch->drawing->random;
    for (int misses = 0; misses < EDGE_TRIES && !is_full(sketch);) {
        int64_t from = from_hubs ? draw_hub(sketch, sketch->vertices)
                                 : random_between(random, 0, sketch->vertices - 1);
        enum addition addition =
            add_edge(sketch, from, random_between(random, 0, sketch->vertices - 1));
        if (addition == NO_MEMORY) return false;
        misses = addition == ADDED ? 0 : misses + 1;
    }
    return true;
}

static bool add_pairs_in_turn(struct sketch *sketch) {
    for (int64_t pair = 0; pair < sketch->vertices * sketch->vertices && !is_full(sketch); pair++)
        if (add_edge(sketch, pair / sketch->vertices, pair % sketch->vertices) == NO_MEMORY)
            return false;
    return true;
}

static bool add_edges(struct sketch *sketch) {
    const struct graph *graph = sketch->graph;
    enum shape shape = sketch->drawing->style.shape;
    bool is_forest = graph->acyclic && !graph->directed;
    bool needs_tree = graph->connected || is_forest || shape == SHAPE_PATH ||
                      shape == SHAPE_SHORTCUTS || shape == SHAPE_GRID;
    if (needs_tree && !add_spanning_tree(sketch)) return false;
    if (is_forest) return true;
    if (shape == SHAPE_SHORTCUTS && !add_shortcuts(sketch)) return false;
    if (shape == SHAPE_GRID && !add_long_sides_of_grid(sketch)) return false;
    if (shape == SHAPE_HUBS && !add_random_edges(sketch, true)) return false;
    return add_random_edges(sketch, false) && add_pairs_in_turn(sketch);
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

/* As in `v in u+1..n`, and `v in 1..u-1`. */
static bool must_rise(const struct graph *graph) {
    return expression_names(graph->end[1]->least, graph->end[0]);
}

static bool must_fall(const struct graph *graph) {
    return expression_names(graph->end[1]->most, graph->end[0]);
}

static bool is_turned(struct sketch *sketch, int64_t edge) {
    bool falls = end_of(edge, 0) > end_of(edge, 1);
    if (must_rise(sketch->graph)) return falls;
    if (must_fall(sketch->graph)) return !falls;
    if (!sketch->drawing->relabels || sketch->graph->directed) return false;
    return random_word(&sketch->drawing->random) % 2;
}

/* Writes the ends to the plans of their fields. */
static bool hand_out(struct sketch *sketch, int64_t first_vertex) {
    for (size_t i = 0; i < sketch->edges.count; i++) {
        int64_t edge = sketch->edges.value[i];
        bool turned = is_turned(sketch, edge);
        for (int side = 0; side < 2; side++) {
            struct column *plan = &sketch->drawing->node[sketch->graph->end[side]->id].plan;
            if (!column_push(plan, wide_clamp((wide)first_vertex + end_of(edge, side ^ turned))))
                return false;
        }
    }
    return true;
}

/* The tree's edges are light, and a shortcut from further along the path is a little better than
 * the one before it. All other edges are as heavy as they can be. */
static wide weight_among_shortcuts(const struct sketch *sketch, size_t edge, int64_t light,
                                   int64_t heavy) {
    if ((int64_t)edge + 1 < sketch->vertices) return light;
    if (end_of(sketch->edges.value[edge], 1) != target_of(sketch)) return heavy;
    return (target_of(sketch) - end_of(sketch->edges.value[edge], 0)) * ((wide)light + 1);
}

/* The edges across a grid are light, and those along it vary, so that a queue finds ever better
 * ways. Any other edge is too heavy to be a shortcut. */
static wide weight_in_grid(const struct sketch *sketch, size_t edge, int64_t light, int64_t heavy) {
    enum { LEAST_SPREAD = 1000 };
    int64_t step =
        llabs(end_of(sketch->edges.value[edge], 1) - end_of(sketch->edges.value[edge], 0));
    if (step == 1 || step == sketch->vertices - 1) return light;
    if (step != GRID_WIDTH) return heavy;
    int64_t most = clamp_to(FFWD_MAX(heavy / sketch->vertices, LEAST_SPREAD), light, heavy);
    return random_between(&sketch->drawing->random, light, most);
}

static bool plan_weights(struct walk *walk, struct sketch *sketch) {
    const struct node *weight = sketch->graph->end[1]->next;
    if (!weight || weight->kind != NODE_NUMBER || weight->order || !has_steady_range(weight))
        return true;
    struct node_state *range = &walk->state[weight->id];
    if (weight->is_count || !walk_range(walk, weight, range)) return true;
    int64_t light = simplest_in(range->least, range->most);
    for (size_t i = 0; i < sketch->edges.count; i++) {
        wide value = sketch->drawing->style.shape == SHAPE_GRID
                         ? weight_in_grid(sketch, i, light, range->most)
                         : weight_among_shortcuts(sketch, i, light, range->most);
        if (!column_push(&sketch->drawing->node[weight->id].plan,
                         clamp_to(value, light, range->most)))
            return false;
    }
    return true;
}

static bool draw_sketch(struct walk *walk, struct sketch *sketch, wide vertices) {
    struct drawing *drawing = sketch->drawing;
    const struct graph *graph = sketch->graph;
    bool is_mostly_isolated = vertices > 4 * (wide)sketch->wanted + 4;
    bool has_fixed_direction = graph->directed && (must_rise(graph) || must_fall(graph));
    if (!column_reserve(&sketch->edges, sketch->wanted) || !add_edges(sketch)) return false;
    if (drawing->relabels && !is_mostly_isolated && !has_fixed_direction && !relabel(sketch))
        return false;
    bool is_grid = drawing->style.shape == SHAPE_GRID;
    if (drawing->relabels || is_grid)
        random_shuffle(&drawing->random, sketch->edges.value, sketch->edges.count);
    if ((is_grid || drawing->style.shape == SHAPE_SHORTCUTS) && !plan_weights(walk, sketch))
        return false;
    return hand_out(sketch, wide_clamp(evaluate(walk, graph->end[0]->least)));
}

bool plan_edges(struct walk *walk, const struct node *repeat, struct node_state *state) {
    const struct graph *graph = &repeat->graph;
    wide vertices = evaluate(walk, graph->vertices);
    if (vertices < 1 || graph->stride > 2) return true;
    bool is_ordered = must_rise(graph) || must_fall(graph);
    bool forbids_repeats = graph->simple || repeat->order || is_ordered;
    struct sketch sketch = {.drawing = walk->context,
                            .graph = graph,
                            .vertices = (int64_t)FFWD_MIN(vertices, INT32_MAX),
                            .ascends = !graph->directed || graph->acyclic || is_ordered,
                            .unique = forbids_repeats && !graph->is_tree,
                            .wanted = (size_t)state->length};
    bool planned = draw_sketch(walk, &sketch, vertices);
    bool can_be_connected = (wide)sketch.wanted + 1 >= vertices;
    state->trusted = is_full(&sketch) && (!graph->connected || can_be_connected);
    free(sketch.edges.value);
    set_clear(&sketch.taken);
    return planned;
}
