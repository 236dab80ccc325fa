"""The scenes that whole programs are timed on, and how each program's own language spells them.

Y is up, and colors are linear. POV-Ray's and Tachyon's worlds are left-handed, so they get z negated.
"""

import math
import random
from dataclasses import dataclass, field

AMBIENT = 0.1
SKY = (0.25, 0.4, 0.7)
FLOOR = (0.6, 0.58, 0.52)
FOV = 40  # Vertical, in degrees.
SHINE = 200
INDEX = 1.5


@dataclass
class Part:
    """Shapes of one material. What mirrors has a highlight as well, as in NFF."""

    color: tuple
    mirror: float = 0
    clear: float = 0
    spheres: list = field(default_factory=list)  # Each is (center, radius).
    tubes: list = field(default_factory=list)  # Each is (base, top, radius).
    vertices: list = field(default_factory=list)  # Each is (place, normal).
    faces: list = field(default_factory=list)


@dataclass
class Scene:
    """Parts above an endless floor at y = 0, under white lamps that share a strength of 0.9."""

    parts: list
    eye: tuple
    at: tuple
    lamps: list
    shadows: bool = True

    def strength(self):
        return 0.9 / len(self.lamps)


def moved(place, way, distance):
    return tuple(p + w * distance for p, w in zip(place, way))


def unit(v):
    return moved((0, 0, 0), v, 1 / math.hypot(*v))


def cross(a, b):
    return tuple(a[i - 2] * b[i - 1] - a[i - 1] * b[i - 2] for i in range(3))


def sphereflake():
    """7,381 mirrors under three lamps."""
    flake = Part((0.5, 0.4, 0.3), mirror=0.5)

    def grow(center, radius, outward, levels):
        flake.spheres.append((center, radius))
        across = unit(cross(outward, (0.3, 0.5, 0.8)))
        for child in range(9 if levels else 0):
            around, rise = map(math.radians, (60 * child, 0) if child < 6 else (30 + 120 * child, 55))
            level = moved(moved((0, 0, 0), across, math.cos(around)), cross(outward, across), math.sin(around))
            way = unit(moved(level, outward, math.tan(rise)))
            grow(moved(center, way, radius * 4 / 3), radius / 3, way, levels - 1)

    grow((0, 0.5, 0), 0.5, (0, 1, 0), 4)
    return Scene([flake], (2.1, 2.2, -1.3), (0, 0.6, 0), [(4, 2.5, -3), (1, 4.5, 4), (-3, 5.5, -1)])


def atom_colors():
    return [Part(color) for color in [(0.3, 0.3, 0.3), (0.9, 0.9, 0.9), (0.9, 0.05, 0.05), (0.05, 0.1, 0.9)]]


def molecule():
    """100,000 overlapping atoms in a tangled chain."""
    dice = random.Random(1)
    parts = atom_colors()
    middle = place = (0, 45, 0)
    for _ in range(100_000):
        way = unit([dice.gauss(0, 1) for _ in range(3)])
        place = moved(place, way, 1.5)
        if math.hypot(place[0] / 2, place[1] - middle[1], place[2]) > 42:
            place = moved(place, way, -1.5)
        dice.choice(parts).spheres.append((place, dice.uniform(0.9, 1.3)))
    return Scene(parts, (30, 110, 140), (0, 40, 0), [(-200, 400, 300), (300, 200, 200)])


def lattice():
    """4,000 balls and 12,000 thin tubes."""
    balls, tubes = atom_colors()[2], atom_colors()[1]
    for corner in ((x - 10, y + 0.5, z - 10) for x in range(20) for y in range(10) for z in range(20)):
        balls.spheres.append((corner, 0.16))
        tubes.tubes += [(corner, moved(corner, way, 1), 0.04) for way in [(1, 0, 0), (0, 1, 0), (0, 0, 1)]]
    return Scene([balls, tubes], (14, 18, 27), (0, 3.5, 0), [(-20, 50, 35)])


def ring():
    """A wavy ring of 240,000 smooth triangles."""
    rings, sides = 600, 200
    mesh = Part((0.85, 0.45, 0.2))

    def place(i, j):
        along, around = 2 * math.pi * i / rings, 2 * math.pi * j / sides
        thickness = 1 + 0.2 * math.sin(9 * along + 2 * around)
        out = 2.5 + thickness * math.cos(around)
        return out * math.cos(along), 1.3 + thickness * math.sin(around), out * math.sin(along)

    for i, j in ((i, j) for i in range(rings) for j in range(sides)):
        slopes = moved(place(i, j + 1), place(i, j - 1), -1), moved(place(i + 1, j), place(i - 1, j), -1)
        mesh.vertices.append((place(i, j), unit(cross(*slopes))))
        a, b, c, d = ((i + di) % rings * sides + (j + dj) % sides for di, dj in [(0, 0), (0, 1), (1, 1), (1, 0)])
        mesh.faces += [(a, b, c), (a, c, d)]
    return Scene([mesh], (0, 6.5, 7), (0, 0.8, 0), [(-8, 14, 9)])


def marbles():
    """400 marbles, a third of them of glass. It has no shadows, as only POV-Ray lets those of glass be faint."""
    dice = random.Random(1)
    glass = Part((0, 0, 0), mirror=0.1, clear=0.9)
    parts = [glass, *atom_colors()]
    for x, z in ((x - 10, z - 15) for x in range(20) for z in range(20)):
        part = dice.choice([glass, *parts])
        part.spheres.append(((x + dice.uniform(0, 0.3), 0.36, z + dice.uniform(0, 0.3)), 0.35))
    return Scene(parts, (0.5, 3, 7), (0, 0, 0), [(-8, 14, 9)], shadows=False)


SCENES = {make.__name__: make for make in [sphereflake, molecule, lattice, ring, marbles]}


def spaced(numbers, between=" "):
    return between.join(f"{number:.6g}" for number in numbers)


def for_raywick(scene):
    """The text of each file: a scene file, and the NFF or OBJ file that holds its many shapes."""
    shapes, name, paint = [], "shapes.nff", ""
    for part in scene.parts:
        if part.faces:
            name, paint = "shapes.obj", f"material = {{ color = {list(part.color)} }}"
            shapes += [f"v {spaced(place)}\nvn {spaced(normal)}" for place, normal in part.vertices]
            shapes += ["f " + " ".join(f"{i + 1}//{i + 1}" for i in face) for face in part.faces]
        else:
            shapes.append(f"f {spaced(part.color)} 1 {part.mirror} {SHINE} {part.clear} {INDEX}")
            shapes += [f"s {spaced(center)} {r:.6g}" for center, r in part.spheres]
            shapes += [f"c {spaced(base)} {r} {spaced(top)} {r}" for base, top, r in part.tubes]
    lines = [f"version = 1\nambient = {AMBIENT}\n[sky]\ncolor = {list(SKY)}",
             f"[camera]\neye = {list(scene.eye)}\nat = {list(scene.at)}\nfov = {FOV}",
             f"[[plane]]\nnormal = [0, 1, 0]\nmaterial = {{ color = {list(FLOOR)} }}",
             f'[[mesh]]\nfile = "{name}"\n{paint}']
    shine = f"strength = {scene.strength()}\nshadows = {str(scene.shadows).lower()}"
    lines += [f"[[light]]\nposition = {list(lamp)}\n{shine}" for lamp in scene.lamps]
    return {"scene.toml": lines, name: shapes}


def for_povray(scene, aspect, bounces):
    def vector(v):
        return f"<{spaced((v[0], v[1], -v[2]), ',')}>"

    def texture(part):
        # POV-Ray takes what is transmitted out of the matte color, which is black for glass anyway.
        return (f"texture {{ pigment {{ rgbt <{spaced(part.color, ',')},{part.clear}> }} finish {{ diffuse 1 "
                f"ambient {AMBIENT} reflection {part.mirror} phong {part.mirror} phong_size {SHINE} }} }}"
                + (f" interior {{ ior {INDEX} }}" if part.clear else ""))

    lines = [f"#version 3.7;\nglobal_settings {{ assumed_gamma 1 max_trace_level {bounces + 1} }}",
             f"camera {{ location {vector(scene.eye)} right x*{aspect} up y "
             f"direction z*{0.5 / math.tan(math.radians(FOV / 2))} look_at {vector(scene.at)} }}",
             f"background {{ rgb <{spaced(SKY, ',')}> }}\nplane {{ y, 0 {texture(Part(FLOOR))} }}"]
    shine = f"rgb {scene.strength()}{'' if scene.shadows else ' shadowless'}"
    lines += [f"light_source {{ {vector(lamp)} {shine} }}" for lamp in scene.lamps]
    for part in scene.parts:
        if part.faces:
            count = len(part.vertices)
            lines += [f"mesh2 {{ vertex_vectors {{ {count}", *("," + vector(p) for p, _ in part.vertices)]
            lines += [f"}} normal_vectors {{ {count}", *("," + vector(n) for _, n in part.vertices)]
            lines += [f"}} face_indices {{ {len(part.faces)}", *(",<%d,%d,%d>" % f for f in part.faces), "}"]
        else:
            lines += ["union {", *(f"sphere{{{vector(center)},{r:.6g}}}" for center, r in part.spheres)]
            lines += [f"cylinder{{{vector(base)},{vector(top)},{r} open}}" for base, top, r in part.tubes]
        lines.append(texture(part) + " }")
    return {"scene.pov": lines}


def for_tachyon(scene, bounces):
    def vector(v):
        return spaced((v[0], v[1], -v[2]))

    def texture(part):
        return (f"Ambient {AMBIENT} Diffuse 1 Specular {part.mirror} Opacity 1 "
                + (f"Phong Plastic {part.mirror} Phong_size {SHINE} " if part.mirror else "")
                + f"Color {spaced(part.color)} TexFunc 0")

    lines = ["Begin_Scene Resolution 64 64",
             f"Camera Zoom {0.5 / math.tan(math.radians(FOV / 2))} Aspectratio 1 Antialiasing 0",
             f"Raydepth {bounces + 1} Center {vector(scene.eye)}",
             f"Viewdir {vector(moved(scene.at, scene.eye, -1))} Updir 0 1 0 End_Camera",
             f"Background {spaced(SKY)}\nPlane Center 0 0 0 Normal 0 1 0 Texture {texture(Part(FLOOR))}"]
    lines += [f"Light Center {vector(lamp)} Rad 0 Color {spaced([scene.strength()] * 3)}" for lamp in scene.lamps]
    for number, part in enumerate(scene.parts):
        lines.append(f"TexDef t{number} {texture(part)}")
        lines += [f"Sphere Center {vector(center)} Rad {r:.6g} t{number}" for center, r in part.spheres]
        lines += [f"FCylinder Base {vector(a)} Apex {vector(b)} Rad {r} t{number}" for a, b, r in part.tubes]
        if part.faces:
            lines += [f"VertexArray Numverts {len(part.vertices)} Coords", *(vector(p) for p, _ in part.vertices)]
            lines += ["Normals", *(vector(n) for _, n in part.vertices), f"Texture {texture(part)}"]
            lines += [f"TriMesh {len(part.faces)}", *("%d %d %d" % f[::-1] for f in part.faces), "End_VertexArray"]
    return {"scene.dat": lines + ["End_Scene"]}
