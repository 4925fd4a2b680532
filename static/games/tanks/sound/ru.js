export default { tune: "Музыка" };
