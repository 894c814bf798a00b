// Finds what level water mirrors. The mirrored ray runs up the picture, and its depth is linear in the rows that it
// has climbed, so each depth that is fetched names the very row at which the ray would meet an upright thing there.
// The search goes straight to that row and checks it, which is why few steps give a sharp image.

struct Mirrored {
    vec2 texel;
    float share;  // how much of what is mirrored that texel shows; the rest is sky above the picture
    bool sky;
};

// How far behind a surface the ray may be and still be inside what the surface belongs to.
const float mirrored_thickness_m = 0.25;
// What reaches the top of the picture is taken to go on for this far above it.
const float unseen_height_m = 7.0;

// `ray` is in view space. Without `wanted` it takes a single step.
Mirrored find_mirrored(vec2 start, vec3 seen, vec3 ray, bool wanted) {
    vec3 end = seen + ray * ((view.depth.x - seen.z) / max(ray.z, 0.05));
    end.z = view.depth.x;
    vec2 way = texel_of(end) - start;
    float span = max(way.y, 0.01);
    way /= span;
    float rows_per_depth = span * shrink_at(seen.z) / depth_of(seen.z, 0.0);
    float thickness = mirrored_thickness_m * rows_per_depth / (view.depth.y * shrink_at(view.depth.x));
    float top = 2.0 * view.target.y - 0.5 - start.y;
    float last = min(span, top);

    // The ray was last in front of the picture at `front`. While `tries` counts, it has gone behind by `back`.
    float front = 0.0, front_gap = 1.0, back = 0.0, back_gap = 0.0, tries = 0.0;
    float wall = span, tolerance = 0.0, met = span, row = 0.0, next = min(2.0, last);
    // The last row that showed something which the ray could meet, and where it would.
    vec2 in_reach = vec2(0.0, span);
    bool clear = true, found = false;
    for (int index = 0; index < MIRROR_STEPS; ++index) {
        float before = row;
        row = next;
        float depth = fetch(depths, start + way * row).r;
        met = span - depth * rows_per_depth;
        in_reach = met > -1.0 ? vec2(row, met) : in_reach;
        float gap = met - row;
        float nearness = depth * view.up.w + view.depth.y;
        float thick = thickness * nearness * nearness + 0.75;
        // Out from behind something nearer, and already past what that hid.
        bool hidden = !clear && gap < 0.0 && met > front + thick + 2.0;
        found = abs(gap) < max(tolerance * thick, 0.75) || (hidden && met < before);
        if (found || !wanted || (row >= last && gap > 0.0)) break;

        if (gap > 0.0 || hidden) {
            wall = wall > row + 0.5 ? min(wall, met) : met;
            front = hidden ? before : row;
            front_gap = abs(gap);
            clear = true;
        }
        if (gap < 0.0) {
            back = row;
            back_gap = gap;
        }
        tries = clear && (gap < 0.0 || tries > 0.0) ? tries + 1.0 : 0.0;
        bool narrowing = tries > 0.0 && tries < 4.0 && (tries < 2.0 || back - front > 1.0);
        // Upright things first; then slopes and ceilings, across which the gap is linear too.
        float upright = gap < 0.0 ? met : wall;
        bool slope = tries > 2.0 || upright < front - 0.5 || upright > back;
        tolerance = narrowing && slope ? 1.0 : 0.0;
        clear = clear && (narrowing || tries == 0.0);
        float from = tries > 0.0 ? back : row;
        tries = narrowing ? tries : 0.0;
        float onward = min(from + (3.0 + 0.2 * from) * (20.0 / float(MIRROR_STEPS)), clear ? min(wall, last) : last);
        next = narrowing ? (slope ? mix(front, back, front_gap / (front_gap - back_gap)) : upright) : onward;
        if (next == row) break;
    }

    // What is nearer than the water itself only hides what is mirrored.
    bool screened = !found && met <= -1.0;
    met = screened ? in_reach.y : met;
    Mirrored mirrored;
    mirrored.sky = met >= span;
    // Past the top edge, the picture is folded back on itself.
    float beyond = found ? 0.0 : met - row;
    float beyond_m = beyond * view.depth.w * shrink_at(ahead_of((span - met) / rows_per_depth));
    mirrored.texel = start + way * (screened ? in_reach.x : row - min(abs(beyond), 0.6 * row));
    mirrored.share = mirrored.sky ? (found ? saturate((top - row) / 24.0) : 0.0) : saturate(2.0 - 2.0 * abs(beyond_m) / unseen_height_m);
    return mirrored;
}
