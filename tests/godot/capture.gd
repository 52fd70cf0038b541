# Draws a project's main scene at a fixed time. Arguments: the seconds, and the PNG to write.
extends SceneTree

const SETTLING_FRAMES := 8


func _initialize() -> void:
	var arguments := OS.get_cmdline_user_args()
	var scene: Node = load(ProjectSettings.get_setting("application/run/main_scene")).instantiate()
	root.add_child(scene)
	for mesh: MeshInstance3D in scene.find_children("*", "MeshInstance3D"):
		var material := mesh.material_override
		while material is ShaderMaterial:
			material.set_shader_parameter("preview_time", float(arguments[0]))
			material = material.next_pass
	for frame in SETTLING_FRAMES:
		await RenderingServer.frame_post_draw
	print("name: ", JSON.stringify(ProjectSettings.get_setting("application/config/name")))
	quit(root.get_texture().get_image().save_png(arguments[1]))
