"""What every stage shares: params, table schemas, caches, downloads and worker processes."""
