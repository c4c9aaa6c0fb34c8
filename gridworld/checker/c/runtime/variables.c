// Part of recorder.c. The student's variables that are in scope, and how they change.

#define MOST_VARIABLES 65536

static struct variable {
    const char *name;
    const void *address;
    enum gw_type type;
    int depth, nesting;
    bool own, told;
    unsigned char last[sizeof(Cell)];  // the value that was last told
} variables[MOST_VARIABLES];
static int watched;

static bool is_rows(enum gw_type type) { return type >= GW_BOOL_ROWS; }

static size_t size_of_one(enum gw_type type) {
    if (type == GW_BOOL || type == GW_BOOL_ROWS) return sizeof(bool);
    return type == GW_INT || type == GW_INT_ROWS ? sizeof(int) : sizeof(Cell);
}

void gw_watch(const char *name, const void *address, int nesting, int own, enum gw_type type) {
    if (type == GW_OTHER || watched == MOST_VARIABLES) return;
    for (int n = watched - 1; n >= 0 && variables[n].depth == depth; n--) {
        if (variables[n].address == address) return;  // a `for` comes round again
    }
    variables[watched++] = (struct variable){name, address, type, depth, nesting, own, false, {0}};
}

static struct block *live_block_in(const void *pointer) {
    struct block *b = block_at(*(void *const *)pointer);
    return b && !b->freed ? b : NULL;
}

// Variables go out of scope. With a nesting of 0 their function is returning, and if one of its
// blocks is never freed, this may be the line to blame.
static void forget_variables(int nesting) {
    struct variable *v;
    while (watched && (v = &variables[watched - 1])->depth == depth && v->nesting > nesting) {
        struct block *b = v->type >= GW_POINTER ? live_block_in(v->address) : NULL;
        // A parameter only borrows a block, unless the function that made it has let it go.
        if (b && (v->own || b->dropped_at)) {
            b->dropped_at = nesting ? 0 : line;
            b->name = v->name;
        }
        if (v->told) record("forget %d", watched - 1);
        watched--;
    }
}

// Ends a record with a bool as b1, an int as i5 or a cell as c2,3.
static void print_value(const void *value, size_t size) {
    const int *ints = value;
    if (size == sizeof(bool)) printf(" b%d\n", *(const unsigned char *)value);
    if (size == sizeof(int)) printf(" i%d\n", ints[0]);
    if (size == sizeof(Cell)) printf(" c%d,%d\n", ints[0], ints[1]);
}

// Tells each entry of a matrix that has changed. A row's `seen` is how it was last time.
static void record_entries(struct variable *v) {
    struct block *rows = live_block_in(v->address);
    size_t size = size_of_one(v->type);
    for (size_t row = 0; rows && row < bytes_of(rows) / sizeof(void *); row++) {
        struct block *b = live_block_in((void **)rows->start + row);
        if (!b || (b->seen && !memcmp(b->seen, b->start, bytes_of(b)))) continue;
        if (!rows->label) rows->label = v->name;  // a parameter may know it by another name
        if (!b->seen) {
            b->seen = memset(malloc(bytes_of(b) + 1), b->zeroed ? 0 : GW_RUBBISH, bytes_of(b));
        }
        for (size_t col = 0; col < bytes_of(b) / size; col++) {
            if (!memcmp(b->seen + col * size, b->start + col * size, size)) continue;
            printf(MARK "entry %s %d %d", rows->label, (int)row, (int)col);
            print_value(b->start + col * size, size);
        }
        memcpy(b->seen, b->start, bytes_of(b));
    }
}

// Tells each variable of the running function that is new, or has changed.
static void record_variables(void) {
    int first = watched;
    while (first > 0 && variables[first - 1].depth == depth) first--;
    for (int n = first; n < watched; n++) {
        struct variable *v = &variables[n];
        size_t size = size_of_one(v->type);
        if (is_rows(v->type) && detail == STEPS) record_entries(v);
        if (v->type >= GW_POINTER) continue;
        // Not memcmp: AddressSanitizer watches that, and the variable's block may just have ended.
        bool same = v->told;
        for (size_t at = 0; at < size; at++) {
            unsigned char now = ((const unsigned char *)v->address)[at];
            same = same && v->last[at] == now;
            v->last[at] = now;
        }
        if (same) continue;
        v->told = true;
        printf(MARK "variable %d %d %s", n, depth, v->name);
        print_value(v->address, size);
    }
}
