/* Holds the rows of a repeat to being a tree, or a graph of some kind. */
#include "layout/walk.h"

struct edges {
    struct walk *walk;
    const struct node *repeat;
    size_t count;
    uint32_t *end;   /* two for each edge, with the vertices numbered afresh from 0 */
    size_t vertices; /* that the numbering has room for */
    struct set set;
    struct ffwd_arena arena;
};

/* Points at the edge's own line where each row is one line, and else at the first row. */
static bool refuse_edge(const struct edges *edges, size_t edge, const char *reason) {
    struct position at = edges->walk->state[edges->repeat->id].at;
    bool one_line = edges->walk->at.line - at.line + 1 == (int64_t)edges->count;
    if (one_line) at.line += (int64_t)edge;
    return walk_refuse(edges->walk, edges->repeat, at, "edge %zu %s", edge + 1, reason);
}

/* Far more vertices than edges are numbered through the set, so that they cost nothing. */
static bool number_vertices(struct edges *edges, wide first, wide vertices) {
    const struct graph *graph = &edges->repeat->graph;
    bool sparse = vertices > 2 * (wide)edges->count + 1;
    edges->vertices = sparse ? 2 * edges->count : (size_t)FFWD_MAX(vertices, 0);
    for (size_t i = 0; i < 2 * edges->count; i++) {
        const struct column *column = &edges->walk->input->column[graph->end[i % 2]->id];
        size_t at = column->count - (edges->count - i / 2) * graph->stride +
                    (graph->stride > 1 ? i % 2 : 0);
        wide vertex = column->value[at] - first;
        if (vertex < 0 || vertex >= vertices)
            return refuse_edge(edges, i / 2, "has an end that is no vertex");
        int64_t known = sparse ? set_add(&edges->set, (struct key){(uint64_t)vertex, 0}, (int64_t)i)
                               : (int64_t)vertex;
        if (known == SET_NO_MEMORY) return FAULT_NO_MEMORY(edges->walk->fault);
        edges->end[i] = (uint32_t)(known == SET_ABSENT ? (int64_t)i : known);
    }
    set_clear(&edges->set);
    return true;
}

static bool check_simple(struct edges *edges) {
    for (size_t edge = 0; edge < edges->count; edge++) {
        uint32_t from = edges->end[2 * edge];
        uint32_t to = edges->end[2 * edge + 1];
        if (from == to) return refuse_edge(edges, edge, "is a loop, and the graph must be simple");
        bool turned = !edges->repeat->graph.directed && from > to;
        int64_t first =
            set_add(&edges->set, (struct key){turned ? to : from, turned ? from : to}, 0);
        if (first == SET_NO_MEMORY) return FAULT_NO_MEMORY(edges->walk->fault);
        if (first != SET_ABSENT)
            return refuse_edge(edges, edge, "repeats an earlier one, and the graph must be simple");
    }
    return true;
}

static bool check_components(struct edges *edges, wide vertices) {
    const struct graph *graph = &edges->repeat->graph;
    uint32_t *leader = FFWD_TAKE(&edges->arena, uint32_t, edges->vertices);
    if (!leader) return FAULT_NO_MEMORY(edges->walk->fault);
    for (size_t vertex = 0; vertex < edges->vertices; vertex++) leader[vertex] = (uint32_t)vertex;
    for (size_t edge = 0; edge < edges->count; edge++) {
        uint32_t from = find_leader(leader, edges->end[2 * edge]);
        uint32_t to = find_leader(leader, edges->end[2 * edge + 1]);
        if (from == to && graph->acyclic && !graph->directed)
            return refuse_edge(edges, edge,
                               graph->is_tree ? "closes a cycle, so this is no tree"
                                              : "closes a cycle, and the graph must be acyclic");
        leader[from] = to;
        vertices -= from != to;
    }
    if (vertices <= 1 || !graph->connected) return true;
    return walk_refuse(edges->walk, edges->repeat, edges->walk->at,
                       "the %s must be connected, and it has %" PRId64 " parts",
                       graph->is_tree ? "tree" : "graph", wide_clamp(vertices));
}

/* Takes away vertices that nothing leads to, for as long as there are any. */
static bool check_no_directed_cycle(struct edges *edges) {
    uint32_t *leading_in = FFWD_TAKE(&edges->arena, uint32_t, edges->vertices);
    uint32_t *first_out =
        FFWD_TAKE(&edges->arena, uint32_t, edges->vertices); /* edges count from 1 */
    uint32_t *next_out = FFWD_TAKE(&edges->arena, uint32_t, edges->count + 1);
    uint32_t *taken = FFWD_TAKE(&edges->arena, uint32_t, edges->vertices);
    if (edges->arena.failed) return FAULT_NO_MEMORY(edges->walk->fault);
    for (size_t edge = 0; edge < edges->count; edge++) {
        next_out[edge + 1] = first_out[edges->end[2 * edge]];
        first_out[edges->end[2 * edge]] = (uint32_t)edge + 1;
        leading_in[edges->end[2 * edge + 1]]++;
    }
    size_t count = 0;
    for (uint32_t vertex = 0; vertex < edges->vertices; vertex++)
        if (leading_in[vertex] == 0) taken[count++] = vertex;
    for (size_t i = 0; i < count; i++)
        for (size_t edge = first_out[taken[i]]; edge; edge = next_out[edge])
            if (--leading_in[edges->end[2 * edge - 1]] == 0)
                taken[count++] = edges->end[2 * edge - 1];
    for (size_t edge = 0; edge < edges->count; edge++)
        if (leading_in[edges->end[2 * edge]])
            return refuse_edge(
                edges, edge, "is on a directed cycle or after one, and the graph must be acyclic");
    return true;
}

bool walk_check_graph(struct walk *walk, const struct node *repeat) {
    const struct graph *graph = &repeat->graph;
    struct edges edges = {
        .walk = walk, .repeat = repeat, .count = (size_t)walk->state[repeat->id].done};
    wide vertices = wide_clamp(evaluate(walk, graph->vertices));
    edges.end = FFWD_TAKE(&edges.arena, uint32_t, 2 * edges.count);
    wide first_vertex = wide_clamp(evaluate(walk, graph->end[0]->least));
    bool valid =
        edges.end ? number_vertices(&edges, first_vertex, vertices) : FAULT_NO_MEMORY(walk->fault);
    if (valid && graph->simple) valid = check_simple(&edges);
    if (valid) valid = check_components(&edges, vertices);
    if (valid && graph->directed && graph->acyclic) valid = check_no_directed_cycle(&edges);
    set_clear(&edges.set);
    ffwd_arena_close(&edges.arena);
    return valid;
}
