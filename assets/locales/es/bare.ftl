share-bare = Solo la figura
share-bare-help = Para la página de un curso: solo el tablero, los paneles abiertos y los controles de reproducción.
