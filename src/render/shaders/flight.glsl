// Where a particle is at any age, in closed form. Places are from the emission's origin, along the world's axes.

const float turn_radians = 6.2831853;
const float sphere_shape = 1.0, disc_shape = 2.0, ring_shape = 3.0, box_shape = 4.0;
const float bounces = 1.0, dies = 2.0;

// Three numbers from 0 up to 1.
vec3 draw_three(uint key, uint draw) {
    uint bits = cell_bits(ivec2(key, draw), 0u);
    return vec3(ivec3(bits >> 22, bits >> 12, bits >> 2) & 1023) / 1024.0;
}

vec2 on_circle(float angle) { return vec2(cos(angle), sin(angle)); }

struct Flight {
    uint key;
    vec3 centre;  // of its emitter's shape
    vec3 start;
    vec3 velocity;
    float life_s;   // as its keys count it
    float end_s;    // sooner, if it dies on the ground
    float lands_s;  // past its life, if it never does
    vec3 lots;      // left over for its look
};

// The seconds' worth of its starting velocity, and of the steady pull, that drag has left by `age_s`.
vec2 coasting(float drag, float age_s) {
    float spent = drag * age_s;
    // With little drag, the exact form loses every digit.
    float pulled = spent < 0.2 ? 0.5 - spent * (1.0 / 6.0 - spent / 24.0) : (spent - 1.0 + exp(-spent)) / (spent * spent);
    return age_s * vec2(1.0 - spent * pulled, age_s * pulled);
}

vec3 free_place(FlightUniforms rule, Flight flight, vec2 coasted) { return flight.start + flight.velocity * coasted.x + rule.pull.xyz * coasted.y; }

vec3 free_velocity(FlightUniforms rule, Flight flight, vec2 coasted) { return flight.velocity + (rule.pull.xyz - flight.velocity * rule.pull.w) * coasted.x; }

// Newton's method, back from the end of its life.
float landing_age(FlightUniforms rule, Flight flight, float floor_m) {
    float age_s = flight.life_s;
    for (int round = 0; round < 5; ++round) {
        vec2 coasted = coasting(rule.pull.w, age_s);
        float above_m = free_place(rule, flight, coasted).y - floor_m;
        if (round == 0 && (above_m >= 0.0 || rule.ground.x == 0.0)) return 1e4;
        age_s = clamp(age_s - above_m / min(free_velocity(rule, flight, coasted).y, -0.01), 0.0, flight.life_s);
    }
    return age_s;
}

// `axes` are the emission's right, up and ahead. `in_burst` runs from 0 to 1 over the particles of one burst.
Flight set_off(FlightUniforms rule, uint key, float in_burst, mat3 axes, vec3 origin, vec3 carried, float floor_m) {
    if (rule.launch.w > 0.0) axes = mat3(view.right.xyz, -view.ahead.xyz, view.up.xyz);
    vec3 where = draw_three(key, 0u);
    vec3 way = draw_three(key, 1u);
    vec3 how = draw_three(key, 2u);

    float shape = rule.extent.w;
    bool level = shape == disc_shape || shape == ring_shape;
    float height = level ? 0.0 : 2.0 * where.y - 1.0;
    vec2 around = on_circle(rule.ground.w * (rule.offset.w > 0.0 ? in_burst : where.x)) * sqrt(1.0 - height * height);
    vec3 outwards = vec3(around.x, height, around.y);
    float radius = shape == sphere_shape || shape == ring_shape ? 1.0 : pow(where.z + 1e-4, level ? 0.5 : 1.0 / 3.0);
    vec3 within = shape == box_shape ? 2.0 * where - 1.0 : outwards * radius;

    vec3 heading = rule.heading.xyz;
    vec3 side = normalize(cross(heading, abs(heading.y) < 0.9 ? vec3(0.0, 1.0, 0.0) : vec3(1.0, 0.0, 0.0)));
    float straight = mix(1.0, rule.heading.w, way.x);
    vec2 astray = on_circle(turn_radians * way.y) * sqrt(max(1.0 - straight * straight, 0.0));
    heading = heading * straight + side * astray.x + cross(heading, side) * astray.y;

    Flight flight;
    flight.key = key;
    flight.centre = origin + axes * rule.offset.xyz;
    flight.start = flight.centre + axes * (within * rule.extent.xyz);
    flight.velocity = carried * rule.launch.z + axes * (heading * mix(rule.life_speed.z, rule.life_speed.w, way.z) +
                                                        (shape == box_shape ? within : outwards) * mix(rule.launch.x, rule.launch.y, how.x));
    flight.life_s = mix(rule.life_speed.x, rule.life_speed.y, how.y);
    flight.lands_s = landing_age(rule, flight, floor_m);
    flight.end_s = rule.ground.x == dies ? min(flight.lands_s, flight.life_s) : flight.life_s;
    flight.lots = fract(vec3(1.0, 32.0, 181.0) * how.z + vec3(0.0, 0.0, way.y));
    return flight;
}

vec3 place_at(FlightUniforms rule, Flight flight, float age_s, vec3 target, float floor_m) {
    float flown_s = min(age_s, flight.lands_s);
    vec2 coasted = coasting(rule.pull.w, flown_s);
    vec3 place = free_place(rule, flight, coasted);

    // One hop, and then it lies still.
    vec3 rebound = free_velocity(rule, flight, coasted) * vec3(1.0, -1.0, 1.0) * rule.ground.y;
    float fall = max(-rule.pull.y, 1.0);
    float hop_s = clamp(age_s - flown_s, 0.0, max(2.0 * rebound.y / fall, 0.0));
    place += rebound * hop_s - vec3(0.0, 0.5 * fall * hop_s * hop_s, 0.0);

    float knot = flown_s * rule.stir.y + flight.lots.x;
    uint before = uint(knot) + 3u;
    vec3 wander = mix(draw_three(flight.key, before), draw_three(flight.key, before + 1u), smoothstep(0.0, 1.0, fract(knot)));
    place += (wander - 0.5) * (2.0 * rule.stir.x * saturate(flown_s * rule.stir.y));

    vec2 swirl = on_circle(rule.stir.z * flown_s);
    place.xz = flight.centre.xz + mat2(swirl.x, -swirl.y, swirl.y, swirl.x) * (place.xz - flight.centre.xz);
    if (rule.ground.x > 0.0) place.y = age_s > flown_s && hop_s < age_s - flown_s ? floor_m : max(place.y, floor_m);
    float lived = age_s / flight.life_s;
    return mix(place, target, rule.stir.w * lived * lived * lived);
}
