"""Saves a few small scenes with each of Blender's exporters, into the folder of this script.

Beside each, a JSON file has the triangles as Blender itself shows them, which is what every format must give.

    blender --background --factory-startup --python tests/models/make_models.py

It needs Blender 3.4, and gltfpack and draco_transcoder for the compressed copies. The tests need none of them.
"""

import json
import math
import subprocess
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import bpy
import numpy

FOLDER = Path(__file__).resolve().parent
Vector = tuple[float, float, float]

# A wedge with no symmetry, so that any turn or mirroring shows.
WEDGE_POINTS: list[Vector] = [(0, 0, 0), (0.5, 0, 0), (0, 0.3, 0), (0, 0, 1.8)]
WEDGE_FACES = [(0, 2, 1), (0, 1, 3), (0, 3, 2), (1, 2, 3)]


def add_object(name: str, data: Any, location: Vector = (0, 0, 0), parent: Any = None) -> Any:
    added = bpy.data.objects.new(name, data)
    added.location = location
    added.parent = parent
    bpy.context.collection.objects.link(added)
    return added


def new_mesh(material: Any, points: Sequence[Vector] = WEDGE_POINTS, faces: Sequence[Sequence[int]] = WEDGE_FACES) -> Any:
    mesh = bpy.data.meshes.new("mesh")
    mesh.from_pydata(points, [], faces)
    if material:
        mesh.materials.append(material)
    return mesh


def new_material(linear_colour: Vector = (0.8, 0.8, 0.8)) -> Any:
    material = bpy.data.materials.new("paint")
    material.use_nodes = True
    base_colour_of(material).default_value = material.diffuse_color = (*linear_colour, 1)
    return material


def base_colour_of(material: Any) -> Any:
    return material.node_tree.nodes["Principled BSDF"].inputs["Base Color"]


def add_figure(location: Vector) -> Any:
    """1.8 m tall, under an armature that is in centimetres and lies on its back, as Mixamo's do."""
    armature = add_object("armature", bpy.data.armatures.new("bones"), location)
    armature.rotation_euler = (math.pi / 2, 0, 0)
    armature.scale = (0.01, 0.01, 0.01)
    bpy.context.view_layer.objects.active = armature
    bpy.ops.object.mode_set(mode="EDIT")
    hips, spine = (armature.data.edit_bones.new(name) for name in ("hips", "spine"))
    hips.tail = spine.head = (0, 90, 0)
    spine.tail = (0, 180, 0)
    spine.parent = hips
    bpy.ops.object.mode_set(mode="OBJECT")

    points = [(100 * x, 100 * z, -100 * y) for x, y, z in WEDGE_POINTS]
    figure = add_object("figure", new_mesh(new_material((0.5, 0.2, 0.05)), points), parent=armature)
    figure.modifiers.new("skin", "ARMATURE").object = armature
    for bone, weights in {"hips": (1, 0.75, 1, 0), "spine": (0, 0.25, 0, 1)}.items():
        group = figure.vertex_groups.new(name=bone)
        for vertex, weight in enumerate(weights):
            group.add([vertex], weight, "REPLACE")
    return armature


def rigged() -> None:
    """Two figures, whose bones have the same names. One is mirrored, and the other's mesh has a transform of its own."""
    add_figure((1, 0, 0)).scale.x *= -1
    figure = add_figure((-1, 2, 0)).children[0]
    figure.location = (10, 0, 0)
    figure.scale = (2, 1, 1)


def posed() -> None:
    spine = add_figure((1, 0, 0)).pose.bones["spine"]
    spine.rotation_mode = "XYZ"
    spine.rotation_euler = (0.5, 0.2, -0.3)


def morphed() -> None:
    wedge = add_object("wedge", new_mesh(new_material()), (0, 1, 0))
    wedge.shape_key_add(name="basis")
    for vertex, value in ((3, 0.5), (1, 0)):
        key = wedge.shape_key_add(name=f"pull{vertex}", from_mix=False)
        key.data[vertex].co.z += 1
        key.value = value


def instanced() -> None:
    """One mesh three times: as it is, turned and blue under a stretched parent, and mirrored."""
    mesh = new_mesh(new_material((0.6, 0.02, 0.02)))
    add_object("first", mesh)
    parent = add_object("parent", None, (2, 1, 0))
    parent.rotation_euler = (0.1, 0.2, 0.3)
    parent.scale = (1, 2, 0.5)
    second = add_object("second", mesh, (1, 0, 1), parent)
    second.rotation_euler = (0.7, -0.4, 1.1)
    second.material_slots[0].link = "OBJECT"
    second.material_slots[0].material = new_material((0.02, 0.1, 0.6))
    add_object("third", mesh, (-2, 0, 0)).scale = (-1, 1, 1)


def hidden() -> None:
    """Blender shows the child of an object that is hidden."""
    unseen = add_object("unseen", new_mesh(new_material((1, 0, 0))), (5, 0, 0))
    add_object("child", new_mesh(new_material((0, 1, 0))), (0, 2, 0), unseen)
    unseen.hide_viewport = unseen.hide_render = True


def concave() -> None:
    """An L and a dart in two colours. A fan from the first corner of either would spill over its edge."""
    letter: list[Vector] = [(2, 0, 0), (2, 0, 1), (1, 0, 1), (1, 0, 2), (0, 0, 2), (0, 0, 0)]
    dart: list[Vector] = [(3, 0, 0), (3.5, 0, 2), (4, 0, 0), (3.5, 0, 4)]
    mesh = new_mesh(new_material((0.1, 0.3, 0.5)), letter + dart, [range(6), range(6, 10)])
    mesh.materials.append(new_material((0.5, 0.3, 0.1)))
    mesh.polygons[1].material_index = 1
    add_object("shapes", mesh)


def bare() -> None:
    add_object("wedge", new_mesh(None), (1, 2, 3))


def painted(domain: str = "POINT") -> None:
    material = new_material()
    mesh = new_mesh(material)
    layer = mesh.color_attributes.new("paint", "BYTE_COLOR", domain)
    vertices = [corner.vertex_index for corner in mesh.loops] if domain == "CORNER" else range(len(mesh.vertices))
    for vertex, entry in zip(vertices, layer.data):
        entry.color = (0.1 + 0.2 * vertex, 0.5, 0.05, 1)
    mesh.color_attributes.active_color = layer
    mesh.color_attributes.render_color_index = 0
    node = material.node_tree.nodes.new("ShaderNodeVertexColor")
    material.node_tree.links.new(node.outputs["Color"], base_colour_of(material))
    add_object("wedge", mesh)


def painted_corners() -> None:
    painted("CORNER")


def textured() -> None:
    image = bpy.data.images.new("quarters", 2, 2)
    image.pixels = [0, 0, 1, 1, 1, 1, 1, 1, 1, 0, 0, 1, 0, 1, 0, 1]
    image.filepath_raw = str(FOLDER / "quarters.png")
    image.save()
    material = new_material()
    node = material.node_tree.nodes.new("ShaderNodeTexImage")
    node.image = image
    material.node_tree.links.new(node.outputs["Color"], base_colour_of(material))
    mesh = new_mesh(material)
    for corner, entry in zip(mesh.loops, mesh.uv_layers.new().data):
        x, y, z = WEDGE_POINTS[corner.vertex_index]
        entry.uv = (0.1 + x + y, 0.2 + z / 3)
    add_object("wedge", mesh)


def tiled() -> None:
    textured()
    tree = bpy.data.objects["wedge"].active_material.node_tree
    mapping = tree.nodes.new("ShaderNodeMapping")
    mapping.inputs["Location"].default_value = (0.25, 0.125, 0)
    mapping.inputs["Scale"].default_value = (4, 3, 1)
    tree.links.new(tree.nodes.new("ShaderNodeTexCoord").outputs["UV"], mapping.inputs["Vector"])
    tree.links.new(mapping.outputs["Vector"], tree.nodes["Image Texture"].inputs["Vector"])


def srgb_byte(linear: float) -> int:
    return round(255 * (12.92 * linear if linear <= 0.0031308 else 1.055 * math.pow(linear, 1 / 2.4) - 0.055))


def corner_as_shown(shown: Any, triangle: Any, loop: int) -> dict[str, list[float]]:
    """In metres with y up, in sRGB, and with UVs that start at the top left."""
    mesh = shown.data
    x, y, z = shown.matrix_world @ mesh.vertices[mesh.loops[loop].vertex_index].co
    material = shown.material_slots[triangle.material_index].material if shown.material_slots else None
    colour = base_colour_of(material).default_value if material and not mesh.uv_layers else (1, 1, 1)
    if mesh.color_attributes:
        layer = mesh.color_attributes[0]
        colour = layer.data[loop if layer.domain == "CORNER" else mesh.loops[loop].vertex_index].color
    u, v = mesh.uv_layers[0].data[loop].uv if mesh.uv_layers else (0, 1)
    if material and (mapping := material.node_tree.nodes.get("Mapping")):
        offset, scale = (mapping.inputs[name].default_value for name in ("Location", "Scale"))
        u, v = u * scale[0] + offset[0], v * scale[1] + offset[1]
    return {
        "at": [round(number, 4) for number in (x, z, -y)],
        "colour": [srgb_byte(share) for share in colour[:3]],
        "uv": [round(u, 4), round(1 - v, 4)],
    }


def save_as_shown(path: str) -> None:
    triangles = []
    for original in bpy.context.visible_objects:
        if original.type == "MESH":
            shown = original.evaluated_get(bpy.context.evaluated_depsgraph_get())
            shown.data.calc_loop_triangles()
            for triangle in shown.data.loop_triangles:
                loops = list(triangle.loops)[:: -1 if shown.matrix_world.is_negative else 1]
                triangles.append(json.dumps([corner_as_shown(shown, triangle, loop) for loop in loops]))
    Path(path).write_text("[" + ",\n".join(triangles) + "]\n")


def save_glb(path: str) -> None:
    bpy.ops.export_scene.gltf(filepath=path, use_visible=True, export_current_frame=True)


def save_compressed(command: Sequence[str]) -> Callable[[str], None]:
    """These start from the scene's GLB, which is saved first."""

    def save(path: str) -> None:
        plain = FOLDER / (Path(path).name.split(".")[0] + ".glb")
        subprocess.run([*command, "-i", str(plain), "-o", path], check=True)

    return save


SAVERS: dict[str, Callable[[str], object]] = {
    "json": save_as_shown,
    "glb": save_glb,
    "obj": lambda path: bpy.ops.wm.obj_export(filepath=path, path_mode="STRIP", export_colors=True),
    "fbx": lambda path: bpy.ops.export_scene.fbx(filepath=path, path_mode="STRIP"),
    "z-up.fbx": lambda path: bpy.ops.export_scene.fbx(
        filepath=path, path_mode="STRIP", axis_up="Z", axis_forward="Y", apply_scale_options="FBX_SCALE_ALL"
    ),
    "dae": lambda path: bpy.ops.wm.collada_export(filepath=path, use_texture_copies=False, include_shapekeys=True),
    "x3d": lambda path: bpy.ops.export_scene.x3d(filepath=path, path_mode="STRIP"),
    "ply": lambda path: bpy.ops.export_mesh.ply(filepath=path),
    "stl": lambda path: bpy.ops.export_mesh.stl(filepath=path),
    "draco.glb": save_compressed(["draco_transcoder", "-qp", "16", "-qt", "16"]),
    "meshopt.glb": save_compressed(["gltfpack", "-cc", "-mi", "-vp", "16", "-vt", "16"]),
    "meshopt.gltf": save_compressed(["gltfpack", "-c", "-vp", "16", "-vt", "16"]),
}

# A scene is saved by the exporters that keep what it is about.
SCENES: dict[Callable[[], None], str] = {
    bare: "glb obj fbx dae x3d ply stl",
    concave: "glb obj fbx x3d draco.glb",
    hidden: "glb obj fbx",
    instanced: "glb obj fbx z-up.fbx dae draco.glb meshopt.glb",
    morphed: "glb obj fbx dae meshopt.glb",
    painted: "glb obj fbx meshopt.glb",
    painted_corners: "dae ply",
    posed: "glb obj fbx z-up.fbx draco.glb meshopt.glb",
    rigged: "glb obj fbx dae",
    textured: "glb obj fbx dae draco.glb meshopt.gltf",
    tiled: "glb obj fbx draco.glb",
}


def main() -> None:
    setattr(numpy, "bool", bool)  # Blender 3.4's glTF exporter uses a name that NumPy has dropped.
    for build, endings in SCENES.items():
        bpy.ops.wm.read_factory_settings(use_empty=True)
        build()
        bpy.context.view_layer.update()
        for ending in ["json", *endings.split()]:
            SAVERS[ending](str(FOLDER / f"{build.__name__}.{ending}"))


main()
