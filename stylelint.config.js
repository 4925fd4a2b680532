export default {
  extends: "stylelint-config-recommended",
  plugins: ["stylelint-no-unsupported-browser-features"],
  rules: {
    "no-descending-specificity": null,
    // Only desktop Safari lacks touch-action, and it has no touch screen.
    "plugin/no-unsupported-browser-features": [
      true,
      { ignorePartialSupport: true, ignore: ["css-touch-action"] },
    ],
    // Newer than Safari 14.0, and missed by the plugin. So is `gap` in a flex container.
    "property-disallowed-list": ["aspect-ratio", "inset", "translate", "rotate", "scale"],
  },
};
