export default { tune: "Music" };
