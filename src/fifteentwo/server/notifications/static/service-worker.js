// Shows each push as a notification, and opens its table when it is tapped.

self.addEventListener("push", (event) => {
  const { title, body, table } = event.data.json();
  const data = new URL(`t/${table}`, self.location).href;
  // With a tag, a table's new notification takes the place of its old one.
  const options = { body, data, tag: table, renotify: true, icon: "static/img/icon.png" };
  event.waitUntil(self.registration.showNotification(title, options));
});

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openTable(event.notification.data));
});

async function openTable(address) {
  const windows = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const open = windows.find(({ url }) => url.split("#")[0] === address);
  return open ? open.focus() : self.clients.openWindow(address);
}
