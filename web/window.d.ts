interface Window {
  queensHost: ReturnType<typeof createHost>;
}
